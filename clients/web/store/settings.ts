import type { ListAnswer } from '../../http';
import { type Choice, changed } from './choice';
import { choiceOf, type State } from './state';
import type { Transition } from './transition';

export function choose(state: State, change: Partial<Choice>): Transition {
  return { effect: ({ saved }) => saved.set('settings', changed(choiceOf(state), change)) };
}

export function setAlphabetical({ saved: { seat } }: State, isAlphabetical: boolean): Transition {
  return { effect: ({ saved }) => saved.editProfile(seat, { isAlphabetical }) };
}

/** A player whose list the owner has removed goes back to the one for their language. */
export function fitToLists(state: State, lists: readonly ListAnswer[]): Transition {
  const isGone = (list?: string): boolean => list !== undefined && !lists.some(({ name }) => name === list);
  const { seat, dailyList, choice } = state.saved;
  return {
    effect({ saved, dispatch }) {
      if (isGone(choice?.list)) dispatch(choose, { list: state.firstList });
      if (isGone(dailyList)) saved.editProfile(seat, { dailyList: undefined });
    },
  };
}
