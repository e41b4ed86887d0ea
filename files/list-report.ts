// The owner is shown a summary of each list, so that a misread file is noticed at once.
import { isCrissCrossWord } from '../shared/games/criss-cross/words';
import { dateAt } from '../shared/games/daily';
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

/** Few English words have an accent, so a list in which one entry in twenty has one is likely in another language. */
export function languageWarnings(file: ListFile, { language, byLength }: WordList): string[] {
  if (!file.isLanguageAssumed || language !== file.language) return [];
  const texts = [...byLength.values()].flatMap((entries) => [...entries.keys()]);
  const foreign = texts.filter((text) => /(?![a-z])\p{L}/u.test(text));
  if (20 * foreign.length <= texts.length) return [];
  return [`${file.name} plays as English, but has entries such as "${foreign[0]}". ${languageCure(file)}`];
}

/** Warns of each mode whose dates end within a week, and of dated entries that their mode cannot play. */
export function dailyWarnings({ name }: ListFile, { dated = [] }: WordList, now: number): string[] {
  const lastDates = new Map(dated.map(({ mode, date }) => [mode, date]));
  const endings = [...lastDates]
    .filter(([, last]) => last < dateAt(now + NOTICE_MS))
    .map(([mode, last]) => {
      const end = last < dateAt(now) ? 'ran out' : 'run out';
      return `${name}: the dates for ${mode} ${end} on ${last}. Add later ones, or later dailies are chosen for you.`;
    });
  const unfit = dated
    .filter(({ mode, text }) => mode === 'criss-cross' && !isCrissCrossWord(text))
    .map(({ text, date }) => `${name}: Criss-Cross cannot play "${text}", so it is not the daily of ${date}.`);
  return [...endings, ...unfit];
}
