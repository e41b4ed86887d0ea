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

export function isBuiltInEnglish(list: string | undefined): boolean {
  return list === DEFAULT_LIST || list === 'en-large';
}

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

/**
 * Applies a change. A new list or kind of game drops the length, since it may have no such word, and a new level
 * brings its own chances.
 */
export function changed(choice: Choice, change: Partial<Choice>): Choice {
  const next = { ...choice, ...change };
  const keepsLength = next.list === choice.list && MODES[next.mode].lengths === MODES[choice.mode].lengths;
  return {
    ...next,
    length: keepsLength ? next.length : change.length,
    maxMisses: next.level === choice.level ? next.maxMisses : change.maxMisses,
  };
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

/** A list of dated rows alone has no word for an ordinary game. */
export function hasOnlyDailies({ lengths }: ListAnswer): boolean {
  return Object.keys(lengths).length === 0;
}

/** Gives the language's list of that topic if there is one, and otherwise its first list. */
export function listIn(language: string, lists: readonly ListAnswer[], topic?: string): ListAnswer | undefined {
  const own = lists.filter((list) => list.language === language);
  return (
    own.find((list) => list.topic === topic && !hasOnlyDailies(list)) ??
    own.find((list) => !hasOnlyDailies(list)) ??
    own[0]
  );
}

/** Gives the list for the first of the browser's languages that has one. "pt-BR" falls back on "pt". */
export function listFor(browserLanguages: readonly string[], firstLists: Readonly<Record<string, string>>): string {
  const tags = browserLanguages.flatMap((tag) => [tag.toLowerCase(), tag.split('-')[0]]);
  return tags.map((tag) => firstLists[tag]).find(Boolean) ?? DEFAULT_LIST;
}
