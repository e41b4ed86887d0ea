// Sets, follows, deletes and accepts challenges.
import type { ChallengeRequest } from '../../http';
import { type Failure, type Settled, settled } from './failure';
import { asHost } from './host';
import { load } from './loader';
import { openPlace } from './navigation';
import { solversQuery } from './queries';
import { isLocked, type State, withVisit } from './state';
import { followedBy, type Transition } from './transition';

export function makeChallenge(state: State, request: ChallengeRequest): Transition {
  const { madeChallenge } = state.visit;
  if (isLocked(state.saved) || (madeChallenge && !madeChallenge.failure)) return {};
  const { seat } = state.saved;
  const pending: Settled<string> = {};

  /** The link is not shown if the form was edited, or left, while the request was on its way. */
  function showLink(current: State, result: Settled<string>): Transition {
    return current.visit.madeChallenge === pending ? { state: withVisit(current, { madeChallenge: result }) } : {};
  }

  return {
    state: withVisit(state, { madeChallenge: pending }),
    async effect(services) {
      const { value, failure } = await settled(asHost(services, seat, () => services.backend.createChallenge(request)));
      if (value)
        services.saved.set(`${seat}.challenge.${value.challenge}`, { ...request, ...value, madeAt: state.now });
      services.dispatch(showLink, { value: value?.challenge, failure });
    },
  };
}

/** Once the form has changed, the link beside it is for another challenge, and is taken away. */
export function editChallenge(state: State): Transition {
  return { state: withVisit(state, { madeChallenge: undefined }) };
}

export function showChallengeResults(state: State, id: string): Transition {
  return isLocked(state.saved) ? {} : load(state, solversQuery(state, id));
}

export function deleteChallenge(state: State, id: string): Transition {
  if (isLocked(state.saved)) return {};
  const key = `${state.saved.seat}.challenge.${id}` as const;

  function showOutcome(current: State, failure?: Failure): Transition {
    return { state: withVisit(current, { failedDelete: { challenge: id, failure } }) };
  }

  return {
    async effect({ backend, saved, dispatch }) {
      const { failure } = await settled(backend.deleteChallenge(id, saved.get(key)?.key ?? ''));
      if (!failure || failure.code === 'challenge_not_found') saved.set(key, undefined);
      dispatch(showOutcome, failure);
    },
  };
}

/** A name that the backend refuses is asked for again. One that it takes is the player's, unless they have one. */
export function acceptChallenge(state: State, typed: string): Transition {
  const name = typed.trim();

  function checkName(current: State): Transition {
    if (current.visit.id !== state.visit.id) return {};
    if (current.visit.failure?.code === 'invalid_request') return { state: withVisit(current, { name: undefined }) };
    const { seat, name: known } = current.saved;
    return name && !known ? { effect: ({ saved }) => saved.editProfile(seat, { name }) } : {};
  }

  const accepted = withVisit(state, { name, isSure: true, failure: undefined });
  const { state: next = accepted, effect } = openPlace(accepted);
  return followedBy({ state: next, effect }, checkName);
}
