import type { API_ROUTES } from '../api/routes';
import type { Actions } from './action';
import { guessActions } from './guess';
import { playersActions } from './players';
import { reviewActions } from './review';
import { startActions } from './start';
import { stateActions } from './state';

/** Every action, for the on-device client. Each Lambda imports only its own. */
export const ACTIONS: Actions<typeof API_ROUTES> = {
  ...startActions,
  ...guessActions,
  ...stateActions,
  ...reviewActions,
  ...playersActions,
};
