// The owner is shown a summary of each list, so that a misread file is noticed at once.
import { dateAt } from '../shared/games/daily';
import type { Mode } from '../shared/games/registry';
import { startWithEntry } from '../shared/games/start';
import { quoted } from '../shared/lists/table';
import type { WordList } from '../shared/words/word-list';
import { languageCure, rowWordOf } from './list-file';
import type { ListFile } from './list-source';

const NOTICE_MS = 7 * 86_400_000;

export function summaryOf({ name, namesake }: ListFile, list: WordList): string {
  if (list.byLength.size === 0) {
    const others = namesake ? 'beside the built-in words' : 'so it offers only dailies';
    return `${name}: ${list.dated?.length} dated in ${list.language}, ${others}. First: ${firstOf(list)}`;
  }
  const entries = [...list.byLength.values()].reduce((sum, { size }) => sum + size, 0);
  const dates = list.dated ? `, ${list.dated.length} dated` : '';
  return `${name}: ${entries} ${entries === 1 ? 'entry' : 'entries'} in ${list.language}${dates}. First: ${firstOf(list)}`;
}

export function firstOf({ first }: WordList, second: 'clue' | 'meaning' = 'clue'): string {
  if (!first) return 'none';
  return `"${first.text}", ${first.clue ? `with the ${second} "${first.clue}"` : `with no ${second}`}`;
}

export function leftOutWarning(file: ListFile, { leftOut: { length } }: WordList): string {
  const rows = `${length} ${rowWordOf(file)}${length === 1 ? '' : 's'}`;
  return `${file.name}: ${rows} left out. See why with: npx wickedwords words ${file.path}`;
}

export function warningsOf(file: ListFile, list: WordList, now: number): string[] {
  return [...languageWarnings(file, list), ...levelWarnings(file, list), ...dailyWarnings(file, list, now)];
}

function levelWarnings({ name }: ListFile, { unknownLevels = [] }: WordList): string[] {
  if (unknownLevels.length === 0) return [];
  const values = unknownLevels.slice(0, 10).map(quoted).join(', ') + (unknownLevels.length > 10 ? ' and more' : '');
  return [`${name}: these levels are not understood, and are ignored: ${values}. Write easy, medium or hard.`];
}

/** Few English words have an accent, so a list in which one entry in twenty has one is likely in another language. */
function languageWarnings(file: ListFile, { language, byLength }: WordList): string[] {
  if (!file.isLanguageAssumed || language !== file.language) return [];
  const texts = [...byLength.values()].flatMap((entries) => [...entries.keys()]);
  const foreign = texts.filter((text) => /(?![a-z])\p{L}/u.test(text));
  if (20 * foreign.length <= texts.length) return [];
  return [`${file.name} plays as English, but has entries such as "${foreign[0]}". ${languageCure(file)}`];
}

/** Warns of each mode whose dates end within a week, and of dated entries that their mode cannot play. */
function dailyWarnings({ name }: ListFile, { dated = [], language }: WordList, now: number): string[] {
  const lastDates = new Map(dated.map(({ mode, date }) => [mode, date]));
  const endings = [...lastDates]
    .filter(([, last]) => last < dateAt(now + NOTICE_MS))
    .map(([mode, last]) => {
      const end = last < dateAt(now) ? 'ran out' : 'run out';
      return `${name}: the dates for ${mode} ${end} on ${last}. Add later ones, or later dailies are chosen for you.`;
    });
  const unfit = dated
    .filter((entry) => !startWithEntry(entry.mode as Mode, entry, language).ok)
    .map(({ mode, text, date }) => `${name}: ${mode} cannot play "${text}", so it is not the daily of ${date}.`);
  return [...endings, ...unfit];
}
