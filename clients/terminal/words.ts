import { openList, requireEntries, resolveListFile, rowWordOf } from '../../files/list-file';
import { firstOf, warningsOf } from '../../files/list-report';
import { isCrissCrossWord } from '../../shared/games/criss-cross/words';
import { DEFAULT_MODE } from '../../shared/games/registry';
import { quoted } from '../../shared/lists/table';
import { alphabetOf } from '../../shared/words/alphabet';
import { printable } from '../../shared/words/text';
import type { Entries } from '../../shared/words/word-list';

const EXAMPLES = 4;

export function words(pathOrName: string): void {
  const file = resolveListFile(pathOrName);
  const list = openList(file).all();
  const buckets = [...list.byLength];
  const texts = buckets.flatMap(([, entries]) => [...entries.keys()]);
  const clues = buckets.flatMap(([, entries]) => [...entries.values()].filter(Boolean));
  const second = file.builtIn ? 'meaning' : 'clue';
  const dated = (list.dated ?? []).map(
    ({ date, mode, text }) => `  ${date}  ${text}${mode === DEFAULT_MODE ? '' : ` (${mode})`}`,
  );
  const report = [
    `Language: ${list.language}`,
    `Alphabet: ${alphabetOf(list.language).keys}`,
    `Entries: ${texts.length}`,
    `With a ${second}: ${clues.length}`,
    ...(list.levels?.size ? [`With a level: ${list.levels.size}`] : []),
    `Fit for Criss-Cross: ${texts.filter(isCrissCrossWord).length}`,
    printable(`First: ${firstOf(list, second)}`),
    ...[...(list.notes ?? []), ...warningsOf(file, list, Date.now())].map(printable),
    '',
    'Length  Entries',
    ...buckets.map(([length, entries]) => lengthRow(length, entries)),
    '',
    ...(dated.length > 0 ? [`Dailies: ${dated.length}`, ...dated, ''] : []),
    `Lines left out: ${list.leftOut.length}`,
    ...list.leftOut.map(({ line, text, reason }) =>
      printable(`  ${rowWordOf(file)} ${line}: ${quoted(text)} ${reason}`),
    ),
  ];
  process.stdout.write(`${report.join('\n')}\n`);
  requireEntries(file, list);
}

function lengthRow(length: number, entries: Entries): string {
  const examples = [...entries.keys()].slice(0, EXAMPLES).join(', ');
  const more = entries.size > EXAMPLES ? ', ...' : '';
  return `${String(length).padStart(6)}  ${String(entries.size).padStart(7)}  ${examples}${more}`;
}
