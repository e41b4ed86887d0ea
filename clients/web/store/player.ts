// Changes who is playing in this browser.
import { settled } from './failure';
import { showFailure } from './game';
import { go, redirect } from './navigation';
import type { State } from './state';
import type { Transition } from './transition';

/** Hands a shared computer to the next person. The last player's seat is kept, and their link leads back to it. */
export function newPlayer({ visit: { place } }: State): Transition {
  return {
    effect({ saved, dispatch, uuid }) {
      saved.set('seat', uuid());
      // Whoever takes over at a daily or a challenge has come to play the same one.
      dispatch(go, place.kind === 'daily' || place.kind === 'challenge' ? place : { kind: 'home' });
    },
  };
}

/** Accepts a player's link, if the backend knows that player. */
export function becomePlayer({ visit }: State, id: string): Transition {
  return {
    async effect({ backend, dispatch }) {
      const { failure } = await settled(backend.getPlayer(id));
      if (failure) dispatch(showFailure, visit.id, failure);
      else dispatch(playerFound, visit.id, id);
    },
  };
}

function playerFound(state: State, visitId: number, id: string): Transition {
  if (state.visit.id !== visitId) return {};
  return {
    effect({ saved, dispatch, uuid }) {
      // The current seat is taken over only if it has no player yet.
      const seat = saved.seatOf(id) ?? (state.saved.player ? uuid() : state.saved.seat);
      saved.set(`${seat}.player`, id);
      saved.set('seat', seat);
      dispatch(redirect, { kind: 'games' });
    },
  };
}
