// The build writes each built-in list as lines of Word, Meaning, Level and Spelling, parted by tabs. The lines are
// already normalised, so reading them needs none of the owners' list reader.
import { alphabetOf } from './alphabet';
import { type Entry, spell } from './entry';
import type { Level } from './level';
import { lengthOf } from './text';
import type { Entries, WordList } from './word-list';

export interface BuiltInEntry {
  readonly text: string;
  readonly meaning?: string;
  readonly level?: Level;
  readonly spelling?: string;
}

export function formatBuiltIn(entries: readonly BuiltInEntry[]): string {
  return entries
    .map(({ text, meaning, level, spelling }) => `${[text, meaning, level, spelling].join('\t').trimEnd()}\n`)
    .join('');
}

export function withoutBlocked(text: string, language: string, blocked: readonly string[] = []): string {
  const unwanted = new Set(blocked.map((entry) => spell(entry, alphabetOf(language))));
  return unwanted.size > 0 ? text.replace(/^([^\t\n]*).*\n/gm, (line, word) => (unwanted.has(word) ? '' : line)) : text;
}

/** With `lengths`, shorter and longer lines are skipped unread. */
export function parseBuiltIn(text: string, language: string, lengths?: readonly number[]): WordList {
  const range = lengths ? `${Math.min(...lengths)},${Math.max(...lengths)}` : '1,';
  const lines = new RegExp(`^[^\\t\\r\\n]{${range}}(?:\\t.*)?$`, 'gmu');
  const byLength = new Map<number, Entries>();
  const levels = new Map<string, Level>();
  const spellings = new Map<string, string>();
  let first: Entry | undefined;
  for (const line of text.match(lines) ?? []) {
    const [word, meaning, level, spelling] = line.includes('\t') ? line.split('\t') : [line];
    first ??= { text: word, clue: meaning };
    const length = lengths?.length === 1 ? lengths[0] : lengthOf(word);
    const entries: Entries = byLength.get(length) ?? new Map();
    if (entries.size === 0) byLength.set(length, entries);
    entries.set(word, meaning || undefined);
    if (level) levels.set(word, level as Level);
    if (spelling) spellings.set(word, spelling);
  }
  return {
    language,
    byLength: new Map([...byLength].sort(([a], [b]) => a - b)),
    levels,
    spellings,
    leftOut: [],
    first,
  };
}
