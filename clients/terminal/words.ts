import { readList, requireEntries, resolveListFile, rowWordOf } from '../../files/list-file';
import { firstOf, warningsOf } from '../../files/list-report';
import { DEFAULT_RULES } from '../../shared/games/default-rules';
import { DEFAULT_MODE, MODES, RULES } from '../../shared/games/registry';
import { quoted } from '../../shared/lists/table';
import { alphabetOf } from '../../shared/words/alphabet';
import { bucketsOf } from '../../shared/words/build-bucket';
import { printable } from '../../shared/words/text';
import type { Entries, WordList } from '../../shared/words/word-list';

const EXAMPLES = 4;

export function words(pathOrName: string): void {
  const file = resolveListFile(pathOrName);
  const list = readList(file);
  const buckets = [...list.byLength];
  const clues = buckets.flatMap(([, entries]) => [...entries.values()]);
  const second = file.builtIn ? 'meaning' : 'clue';
  const dated = (list.dated ?? []).map(
    ({ date, mode, text }) => `  ${date}  ${text}${mode === DEFAULT_MODE ? '' : ` (${mode})`}`,
  );
  const report = [
    `Language: ${list.language}`,
    `Alphabet: ${alphabetOf(list.language).keys}`,
    `Entries: ${clues.length}`,
    `With a ${second}: ${clues.filter(Boolean).length}`,
    ...(list.levels?.size ? [`With a level: ${list.levels.size}`] : []),
    ...fitRows(list),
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

/** Counts the entries that fit each mode which cannot play every entry. */
function fitRows(list: WordList): string[] {
  const buckets = bucketsOf(list);
  return MODES.filter((mode) => RULES[mode].playable !== DEFAULT_RULES.playable).map((mode) => {
    const count = buckets.reduce((sum, bucket) => sum + RULES[mode].playable(bucket).size, 0);
    return `Fit for ${mode.replace(/\b\w/g, (initial) => initial.toUpperCase())}: ${count}`;
  });
}

function lengthRow(length: number, entries: Entries): string {
  const examples = [...entries.keys()].slice(0, EXAMPLES).join(', ');
  const more = entries.size > EXAMPLES ? ', ...' : '';
  return `${String(length).padStart(6)}  ${String(entries.size).padStart(7)}  ${examples}${more}`;
}
