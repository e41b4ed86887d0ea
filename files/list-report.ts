// The owner is shown a summary of each list, so that a misread file is noticed at once.
import type { WordList } from '../shared/words/word-list';
import { rowWordOf } from './list-file';
import type { ListFile } from './list-source';

export function summaryOf({ name }: ListFile, list: WordList): string {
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
