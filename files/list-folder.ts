import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MAX_LIST_NAME_LENGTH } from '../shared/words/catalogue';
import { printable } from '../shared/words/text';
import { builtInLists } from './built-in-lists';
import { FORMATS, formatOf, listFileAt, nameOf, readBlockedWords } from './list-file';
import type { ListFile } from './list-source';
import { causeOf, UserError } from './user-error';

const DEFAULT_FOLDER = 'words';
// Editors and operating systems leave hidden copies, lock files and thumbnails beside the real lists.
const IGNORED_FILES = /^[.~]|~$|^(?:readme(?:\..*)?|thumbs\.db|desktop\.ini)$/is;

export interface ListSettings {
  /** The owner's lists are read from this folder, which must exist unless it is the default one. */
  readonly words?: string;
  /** The languages that get built-in lists may be given as an array, `en,es` or `all`. */
  readonly languages?: string | readonly string[];
  /** The file at this path is a blocklist, whose entries are left out of the built-in lists. */
  readonly blockedWords?: string;
}

export interface FoundLists {
  /** The built-in lists come first, or the owner's lists that take their places. The owner's other lists follow. */
  readonly files: readonly ListFile[];
  readonly blocked?: readonly string[];
  /** There is one warning for each file in the folder that was skipped. */
  readonly warnings?: readonly string[];
}

export function findLists({ words, languages, blockedWords }: ListSettings): FoundLists {
  const builtIn = builtInLists(languages);
  const blocked = readBlockedWords(blockedWords);
  const paths = pathsIn(words).filter((path) => blockedWords === undefined || resolve(path) !== resolve(blockedWords));
  const warnings = paths
    .filter((path) => !formatOf(path))
    .map((path) => `${path} was not read. Save a list as .txt, .csv, .tsv or .json, directly in this folder.`);

  const own = new Map<string, ListFile>();
  for (const path of FORMATS.flatMap((format) => paths.filter((path) => formatOf(path) === format))) {
    const { name } = nameOf(path);
    const duplicate = own.get(name.toLowerCase());
    if (duplicate && formatOf(duplicate.path) === formatOf(path)) {
      throw new UserError(`${duplicate.path} and ${path} would both be the list "${name}". Rename one.`);
    }
    if (duplicate) {
      warnings.push(
        `${path} was not read, since ${duplicate.path} is the list "${duplicate.name}". Rename or remove one.`,
      );
    } else if (name.length > MAX_LIST_NAME_LENGTH) {
      throw new UserError(`${path}: a list's name has at most ${MAX_LIST_NAME_LENGTH} characters. Rename the file.`);
    } else {
      // A file such as EN.txt replaces the built-in `en` and takes its lower-case name, because games
      // ask for `en` by default.
      const namesake = builtIn.find((list) => list.name === name.toLowerCase());
      own.set(name.toLowerCase(), { ...listFileAt(path, namesake?.language), name: namesake?.name ?? name, namesake });
    }
  }
  const inFolderOrder = [...own.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  return {
    files: [...new Set([...builtIn.map((list) => own.get(list.name) ?? list), ...inFolderOrder])],
    blocked,
    warnings: warnings.map(printable),
  };
}

function pathsIn(folder: string | undefined): string[] {
  if (folder === undefined) return existsSync(DEFAULT_FOLDER) ? pathsIn(DEFAULT_FOLDER) : [];
  try {
    return readdirSync(folder)
      .filter((name) => !IGNORED_FILES.test(name))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw new UserError(`Cannot read the folder ${folder}: ${causeOf(error)}.`);
  }
}
