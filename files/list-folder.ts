import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MAX_LIST_NAME_LENGTH } from '../shared/words/catalogue';
import { printable } from '../shared/words/text';
import { builtInLists } from './built-in-lists';
import { FORMATS, formatOf, listFileAt, nameOf, readBlockedWords } from './list-file';
import type { ListFile } from './list-source';
import { causeOf, UserError } from './user-error';

const DEFAULT_FOLDER = 'words';
// Editors and systems leave hidden copies, lock files and thumbnails beside the real ones.
const PASSED_OVER = /^[.~]|~$|^(?:readme(?:\..*)?|thumbs\.db|desktop\.ini)$/is;

export interface ListSettings {
  /** The folder of the owner's lists. Only the default one may be missing. */
  readonly words?: string;
  /** Whose topic lists to serve: an array, `en,es` or `all`. */
  readonly languages?: string | readonly string[];
  /** The path of a list of entries to leave out of the built-in lists. */
  readonly blockedWords?: string;
}

export interface FoundLists {
  /** The built-in lists, then the owner's. */
  readonly files: readonly ListFile[];
  /** The entries to leave out of the built-in ones. */
  readonly blocked?: readonly string[];
  /** One line for each file of the folder that is not read. */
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
    const twin = own.get(name.toLowerCase());
    if (twin && formatOf(twin.path) === formatOf(path)) {
      throw new UserError(`${twin.path} and ${path} would both be the list "${name}". Rename one.`);
    }
    if (twin) {
      warnings.push(`${path} was not read, since ${twin.path} is the list "${twin.name}". Rename or remove one.`);
    } else if (name.length > MAX_LIST_NAME_LENGTH) {
      throw new UserError(`${path}: a list's name has at most ${MAX_LIST_NAME_LENGTH} characters. Rename the file.`);
    } else {
      // EN.txt takes the place of `en`, and so its name, which is every game's default.
      const replaced = builtIn.find((list) => list.name === name.toLowerCase());
      own.set(name.toLowerCase(), { ...listFileAt(path), name: replaced?.name ?? name });
    }
  }
  const inFolderOrder = [...own.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  return {
    files: [...builtIn.filter(({ name }) => !own.has(name)), ...inFolderOrder],
    blocked,
    warnings: warnings.map(printable),
  };
}

function pathsIn(folder: string | undefined): string[] {
  if (folder === undefined) return existsSync(DEFAULT_FOLDER) ? pathsIn(DEFAULT_FOLDER) : [];
  try {
    return readdirSync(folder)
      .filter((name) => !PASSED_OVER.test(name))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw new UserError(`Cannot read the folder ${folder}: ${causeOf(error)}.`);
  }
}
