import { type Choice, changed, DEFAULT_LANGUAGE } from './choice';
import { choiceOf, type State } from './state';
import type { Transition } from './transition';

export function choose(state: State, change: Partial<Choice>): Transition {
  return { effect: ({ saved }) => saved.set('settings', changed(choiceOf(state), change)) };
}

/** Until the player has chosen a list, the browser's language picks one. For English, that takes no call. */
export function needsLanguage({ saved, languages }: State): boolean {
  return !saved.choice && languages[0]?.split('-')[0] !== DEFAULT_LANGUAGE;
}
