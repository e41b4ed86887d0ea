import type { STATE_ROUTES } from '../api/routes/state';
import type { Actions } from './action';
import { answerOf } from './answer';
import { findGame } from './find';

export const stateActions: Actions<typeof STATE_ROUTES> = {
  getGame: async (ports, { id }) => ({ value: await answerOf(ports, await findGame(ports, id)) }),
};
