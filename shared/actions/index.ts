import type { API_ROUTES } from '../api/routes';
import type { Actions } from './action';
import { guessActions } from './guess';
import { playersActions } from './players';
import { reviewActions } from './review';
import { roomsActions } from './rooms';
import { startActions } from './start';
import { stateActions } from './state';

/** The on-device client uses this table of all actions. Each Lambda imports only its own, to keep its bundle small. */
export const ACTIONS: Actions<typeof API_ROUTES> = {
  ...startActions,
  ...guessActions,
  ...stateActions,
  ...reviewActions,
  ...playersActions,
  ...roomsActions,
};
