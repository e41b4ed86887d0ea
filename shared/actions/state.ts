import type { STATE_ROUTES } from '../api/routes/state';
import { accept } from '../outcome';
import type { Actions } from './action';
import { answerOf } from './answer';
import { findGame } from './find';

export const stateActions: Actions<typeof STATE_ROUTES> = {
  async getGame(ports, { id }) {
    const found = await findGame(ports, id);
    return found.ok ? accept(await answerOf(ports, found.value)) : found;
  },
};
