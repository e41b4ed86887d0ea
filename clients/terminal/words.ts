import { openList, requireEntries, resolveListFile } from '../../files/list-file';
import { isCrissCrossWord } from '../../shared/games/criss-cross/words';
import { alphabetOf } from '../../shared/words/alphabet';
import type { Entries, LeftOutLine } from '../../shared/words/parse-list';
import { printable } from '../../shared/words/text';

const EXAMPLES = 4;
const LONGEST_QUOTE = 60;

export function words(pathOrName: string): void {
  const file = resolveListFile(pathOrName);
  const list = openList(file).all();
  const buckets = [...list.byLength];
  const totals = { entries: 0, clues: 0, crissCross: 0 };
  for (const [, entries] of buckets) {
    totals.entries += entries.size;
    entries.forEach((clue, text) => {
      if (clue) totals.clues++;
      if (isCrissCrossWord(text)) totals.crissCross++;
    });
  }

  const report = [
    `Language: ${list.language}`,
    `Alphabet: ${alphabetOf(list.language).keys}`,
    `Entries: ${totals.entries}`,
    `With a clue: ${totals.clues}`,
    `Fit for Criss-Cross: ${totals.crissCross}`,
    '',
    'Length  Entries',
    ...buckets.map(([length, entries]) => lengthRow(length, entries)),
    '',
    `Lines left out: ${list.leftOut.length}`,
    ...list.leftOut.map(leftOutRow),
  ];
  process.stdout.write(`${report.join('\n')}\n`);
  requireEntries(file, list);
}

function lengthRow(length: number, entries: Entries): string {
  const examples = [...entries.keys()].slice(0, EXAMPLES).join(', ');
  const more = entries.size > EXAMPLES ? ', ...' : '';
  return `${String(length).padStart(6)}  ${String(entries.size).padStart(7)}  ${examples}${more}`;
}

function leftOutRow({ line, text, reason }: LeftOutLine): string {
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return printable(`  line ${line}: "${quote.replaceAll('\t', ' | ')}" ${reason}`);
}
