// Sets, follows, deletes and accepts challenges.
import type { ChallengeRequest } from '../../http';
import { ensurePlayer } from './clients';
import { type Settled, settled } from './failure';
import { showFailure } from './game';
import { load } from './loader';
import { openPlace } from './navigation';
import { solversQuery } from './queries';
import { type State, withVisit } from './state';
import type { Transition } from './transition';

export function makeChallenge(state: State, request: ChallengeRequest): Transition {
  const { madeChallenge } = state.visit;
  if (madeChallenge && !madeChallenge.failure) return {};
  const { seat } = state.saved;
  const pending: Settled<string> = {};

  /** The link is not shown if the form was edited, or left, while the request was on its way. */
  function showLink(current: State, result: Settled<string>): Transition {
    return current.visit.madeChallenge === pending ? { state: withVisit(current, { madeChallenge: result }) } : {};
  }

  return {
    state: withVisit(state, { madeChallenge: pending }),
    async effect(services) {
      const { value, failure } = await settled(services.backend.createChallenge(request));
      if (value) services.saved.set(`${seat}.challenge.${value.challenge}`, { ...request, ...value });
      services.dispatch(showLink, { value: value?.challenge, failure });
      // The setter needs a player, because after "New player" only a player's link leads back to these results.
      if (value) await settled(ensurePlayer(services, seat));
    },
  };
}

/** Once the form has changed, the link beside it is for another challenge, and is taken away. */
export function editChallenge(state: State): Transition {
  return { state: withVisit(state, { madeChallenge: undefined }) };
}

export function showChallengeResults(state: State, id: string): Transition {
  return load(state, solversQuery(state, id));
}

export function deleteChallenge({ saved: { seat }, visit }: State, id: string): Transition {
  return {
    async effect({ backend, saved, dispatch }) {
      const { failure } = await settled(backend.deleteChallenge(id, saved.get(`${seat}.challenge.${id}`)?.key ?? ''));
      const isGone = !failure || failure.code === 'challenge_not_found';
      if (isGone) saved.set(`${seat}.challenge.${id}`, undefined);
      dispatch(showFailure, visit.id, isGone ? undefined : failure);
    },
  };
}

export function acceptChallenge(state: State, name: string): Transition {
  return {
    state: withVisit(state, { name: name.trim(), isInvited: false, failure: undefined }),
    effect: ({ dispatch }) => dispatch(openPlace),
  };
}
