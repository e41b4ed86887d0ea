import type { Input, Level, ListAnswer, Mode } from '../../http';
import { DEFAULT_MODE, MODES } from '../modes';
import { LEVELS } from '../wording';

/** What kind of game the player wants. */
export interface Choice {
  readonly mode: Mode;
  readonly list: string;
  readonly level?: Level;
  readonly length?: number;
  readonly maxMisses?: number;
}

export const DEFAULT_LIST = 'en';
export const DEFAULT_LANGUAGE = 'en';

/** A newcomer gets a fair game with a clue, which they can win. */
export const FIRST_CHOICE: Choice = { mode: DEFAULT_MODE, list: DEFAULT_LIST, level: 'easy' };

/** Reads a choice from an address or from storage, either of which may hold anything. */
export function readChoice({ mode, list, level, length, maxMisses }: Partial<Record<keyof Choice, unknown>>): Choice {
  return {
    mode: Object.hasOwn(MODES, String(mode)) ? (mode as Mode) : FIRST_CHOICE.mode,
    list: String(list || DEFAULT_LIST),
    level: Object.hasOwn(LEVELS, String(level)) ? (level as Level) : undefined,
    length: Number(length) || undefined,
    maxMisses: Number(maxMisses) || undefined,
  };
}

export function isSameChoice(one: Choice, other: Choice): boolean {
  return JSON.stringify(readChoice(one)) === JSON.stringify(readChoice(other));
}

/** Applies a change. The length is dropped with a new list or kind of game, which may have no word of that length. */
export function changed(choice: Choice, change: Partial<Choice>): Choice {
  const next = { ...choice, ...change };
  const keepsLength = next.list === choice.list && MODES[next.mode].lengths === MODES[choice.mode].lengths;
  return keepsLength ? next : { ...next, length: undefined };
}

export function requestFor({ maxMisses, ...choice }: Choice): Input<'startGame'> {
  const { hasChances, cheats, anyLength } = MODES[choice.mode];
  return {
    ...choice,
    ...(hasChances && { maxMisses }),
    ...(cheats && { debug: true }),
    ...(!choice.length && anyLength),
  };
}

/** Gives the language's list of that topic if there is one, and otherwise its first list. */
export function listIn(language: string, lists: readonly ListAnswer[], topic?: string): ListAnswer | undefined {
  const own = lists.filter((list) => list.language === language);
  return own.find((list) => list.topic === topic) ?? own[0];
}

/** Gives the list for the first of the browser's languages that has one. "pt-BR" falls back on "pt". */
export function listFor(browserLanguages: readonly string[], firstLists: Readonly<Record<string, string>>): string {
  const tags = browserLanguages.flatMap((tag) => [tag.toLowerCase(), tag.split('-')[0]]);
  return tags.map((tag) => firstLists[tag]).find(Boolean) ?? DEFAULT_LIST;
}
