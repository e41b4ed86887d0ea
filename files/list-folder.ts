import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_LIST_NAME_LENGTH } from '../shared/words/catalogue';
import { type ListFile, listFileAt } from './list-file';
import { BUILT_IN_LISTS, builtInListPath } from './package-paths';
import { causeOf, UserError } from './user-error';

const DEFAULT_FOLDER = 'words';
// Editors and macOS leave hidden copies and lock files beside the real ones.
const LIST_FILE = /^(?![.~]).*\.txt$/is;

/** The built-in lists, then the owner's. Only the default folder may be missing. */
export function findLists(folder: string | undefined): ListFile[] {
  const lists = BUILT_IN_LISTS.map((name) => listFileAt(builtInListPath(name)));
  if (folder === undefined && !existsSync(DEFAULT_FOLDER)) return lists;
  for (const path of listPathsIn(folder ?? DEFAULT_FOLDER)) {
    const file = listFileAt(path);
    const name = file.name.normalize('NFC');
    if (name.length > MAX_LIST_NAME_LENGTH) {
      throw new UserError(`${path}: a list's name has at most ${MAX_LIST_NAME_LENGTH} characters. Rename the file.`);
    }
    const twin = lists.findIndex((other) => other.name.toLowerCase() === name.toLowerCase());
    if (twin >= BUILT_IN_LISTS.length) {
      throw new UserError(`${lists[twin].path} and ${path} would both be the list "${name}". Rename one.`);
    }
    if (twin >= 0) throw new UserError(`${path} is named like the built-in list "${lists[twin].name}". Rename it.`);
    lists.push({ ...file, name });
  }
  return lists;
}

function listPathsIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => LIST_FILE.test(name))
      .sort()
      .map((name) => join(folder, name));
  } catch (error) {
    throw new UserError(`Cannot read the folder ${folder}: ${causeOf(error)}.`);
  }
}
