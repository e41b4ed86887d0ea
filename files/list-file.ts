import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { jsonTable } from '../shared/lists/json-table';
import { parseDictionary, readingOf, readTable } from '../shared/lists/parse-list';
import type { Table } from '../shared/lists/table';
import { textTable } from '../shared/lists/text-table';
import { DEFAULT_LANGUAGE, findLanguage, unknownLanguage } from '../shared/words/alphabet';
import { parseBuiltIn, withoutBlocked } from '../shared/words/built-in-format';
import type { WordList } from '../shared/words/word-list';
import { builtInLists } from './built-in-lists';
import type { ListFile } from './list-source';
import { readListText } from './list-text';
import { UserError } from './user-error';

/** When two files have the same list name, the one whose format comes first here is read. */
export const FORMATS = ['txt', 'csv', 'tsv', 'json'] as const;
type Format = (typeof FORMATS)[number];

/** Windows hides file extensions, so people often add a second one, as in `pets.txt.txt`. */
const EXTENSIONS = new RegExp(`(?<=.)(?:\\.(?:${FORMATS.join('|')})){1,2}$`, 'is');
/** Matches a language tag at the end of a name, such as `.es`, `.pt-BR` or `.de_DE`. */
const LANGUAGE_TAG = /(?<=.)\.([a-z]{2,3}(?:[-_][a-z0-9]+)*)$/is;

/** Returns undefined for a file without a list's extension. Notepad's `pets.csv.txt` counts as CSV. */
export function formatOf(path: string): Format | undefined {
  const extensions = EXTENSIONS.exec(basename(path))?.[0].toLowerCase().split('.');
  return (extensions?.findLast((extension) => extension && extension !== 'txt') as Format) ?? (extensions && 'txt');
}

/** Reads a list's name from `NAME.txt`, and also its language tag from `NAME.LANG.txt`. */
export function nameOf(path: string): { name: string; tag?: string } {
  const stem = basename(path).replace(EXTENSIONS, '').normalize('NFC');
  const [suffix, written] = (formatOf(path) && LANGUAGE_TAG.exec(stem)) || [];
  const tag = written?.replaceAll('_', '-');
  // A suffix with an underscore is a language tag only if it looks like a locale: "tiere.de_DE.txt" has a tag, but
  // "words.my_own.txt" does not.
  const isTag = tag && (tag === written || /^[a-z]+(?:-[a-z]{4})?-(?:[a-z]{2}|\d{3}|latn|cyrl)$/i.test(tag));
  return suffix && isTag ? { name: stem.slice(0, -suffix.length), tag } : { name: stem };
}

export function listFileAt(path: string, usualLanguage?: string): ListFile {
  const { name, tag = usualLanguage } = nameOf(path);
  if (!tag) return { path, name, language: DEFAULT_LANGUAGE, isLanguageAssumed: true };
  const language = findLanguage(tag);
  if (!language) throw new UserError(`${path}: ${unknownLanguage(tag)}`);
  return { path, name, language };
}

/** Resolves a command's FILE argument as a path or, if no such file exists, as the name of a built-in list. */
export function resolveListFile(pathOrName: string): ListFile {
  if (statSync(pathOrName, { throwIfNoEntry: false })?.isFile()) return listFileAt(pathOrName);
  const named = ({ name }: ListFile): boolean => name === pathOrName;
  const builtIn = builtInLists([]).find(named) ?? builtInLists('all').find(named);
  if (!builtIn && /^[\w-]+$/.test(pathOrName) && !existsSync(pathOrName)) {
    throw new UserError(`"${pathOrName}" is neither a file nor a built-in list, such as en, en-large or es-food.`);
  }
  return builtIn ?? listFileAt(pathOrName);
}

/** With `lengths`, entries of other lengths may be missing. `blocked` entries are left out of a built-in list. */
export function readList(file: ListFile, lengths?: readonly number[], blocked?: readonly string[]): WordList {
  const { path, language, builtIn, isLanguageAssumed } = file;
  const text = readListText(path);
  if (builtIn) return parseBuiltIn(withoutBlocked(text, language, blocked), language, lengths);
  return withPathInErrors(path, () => {
    const dictionary = (formatOf(path) ?? 'txt') === 'txt' ? parseDictionary(text, language, lengths) : undefined;
    return dictionary ?? readTable(tableOf(path, text), isLanguageAssumed ? undefined : language);
  });
}

/** Reads a blocklist in any list format. The blocklist has no language, because it applies to every built-in list. */
export function readBlockedWords(path: string | undefined): string[] {
  if (path === undefined) return [];
  const { candidates } = withPathInErrors(path, () => readingOf(tableOf(path, readListText(path))));
  const flawed = candidates.find(({ flaw }) => flaw);
  if (flawed) throw new UserError(`${path}: Line ${flawed.row.line} ${flawed.flaw}.`);
  return candidates.map(({ text }) => text);
}

function tableOf(path: string, text: string): Table {
  const format = formatOf(path) ?? 'txt';
  if (format === 'txt') return textTable(text);
  if (format === 'json') return jsonTable(text);
  // The CSV parser is loaded lazily, so that a game on a plain text list starts sooner.
  const { csvTable }: typeof import('../shared/lists/csv-table') = require('../shared/lists/csv-table');
  return csvTable(text);
}

/** Turns a parser's RangeError into a UserError that names the file. */
export function withPathInErrors<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new UserError(`${path}: ${error.message}`) : error;
  }
}

/** Returns the word that messages use for one row of the file. */
export function rowWordOf({ path }: ListFile): string {
  return formatOf(path) === 'json' ? 'item' : 'line';
}

export function languageCure({ name, path }: ListFile): string {
  return `Put its language's code in the file's name, as in ${name}.es.${formatOf(path) ?? 'txt'}.`;
}

export function requireEntries(file: ListFile, list: WordList): WordList {
  if (list.byLength.size > 0 || list.dated) return list;
  const first = list.leftOut.find(({ reason }) => reason.includes('no key')) ?? list.leftOut.at(0);
  const cause = first
    ? `${rowWordOf(file)} ${first.line} ${first.reason}`
    : 'it is empty, or holds only headings and comments';
  const cure = first?.reason.includes('no key') ? ` ${languageCure(file)}` : '';
  throw new UserError(`${file.path} has no usable entry: ${cause}.${cure}`);
}
