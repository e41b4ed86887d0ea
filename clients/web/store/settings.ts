import { type Choice, changed } from './choice';
import { choiceOf, type State } from './state';
import type { Transition } from './transition';

export function choose(state: State, change: Partial<Choice>): Transition {
  return { effect: ({ saved }) => saved.set('settings', changed(choiceOf(state), change)) };
}
