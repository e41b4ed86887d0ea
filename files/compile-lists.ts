import { hash } from 'node:crypto';
import { mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileList } from '../shared/games/compile-list';
import { encodeBucket } from '../shared/words/bucket-format';
import {
  bucketKey,
  CATALOGUE_FORMAT,
  type Catalogue,
  type CataloguedList,
  catalogueKey,
} from '../shared/words/catalogue';
import { printable } from '../shared/words/text';
import type { WordList } from '../shared/words/word-list';
import { readList, requireEntries, rowWordOf, withPathInErrors } from './list-file';
import type { FoundLists } from './list-folder';
import { leftOutWarning, summaryOf, warningsOf } from './list-report';
import type { ListFile } from './list-source';
import { UserError } from './user-error';

const FEWEST_TO_REPLACE_A_LIST = 100;

export interface CompiledLists {
  readonly catalogue: Catalogue;
  readonly catalogueHash: string;
  readonly ownersLists: readonly CataloguedList[];
  readonly blocked?: readonly string[];
  readonly totalBytes: number;
  /** The report has one line for each of the owner's lists, which shows how the list was read. */
  readonly report: readonly string[];
  /** The warnings tell of skipped files, lines that were left out, and dates that are running out. */
  readonly warnings: readonly string[];
}

/**
 * Compiles the lists into the `target` folder, under the keys that they will have in S3.
 * Existing files are kept, because games in progress may still need them.
 */
export function compileLists({ files, blocked, warnings: unread = [] }: FoundLists, target: string): CompiledLists {
  const warnings = [...unread];
  const report: string[] = [];
  let totalBytes = 0;

  function save(keyOf: (hash: string) => string, bytes: Uint8Array): string {
    const id = hash('sha256', bytes);
    writeOnce(target, keyOf(id), bytes);
    totalBytes += bytes.length;
    return id;
  }

  function compile(file: ListFile): CataloguedList | [] {
    const list = readList(file, undefined, blocked);
    if (file.builtIn && list.byLength.size === 0) return [];
    if (!file.builtIn) report.push(printable(summaryOf(file, requireEntries(file, list))));
    if (list.leftOut.length > 0) warnings.push(printable(leftOutWarning(file, list)));
    warnings.push(...warningsOf(file, list, Date.now()).map(printable));
    refuseForgottenDates(file, list);
    const source = list.byLength.size === 0 && file.namesake ? file.namesake : file;
    if (source.language !== file.language) {
      throw new UserError(
        `${file.path} sets the dailies of a list in ${source.language}. Take the language out of its name.`,
      );
    }
    const words = source === file ? list : { ...readList(source, undefined, blocked), dated: list.dated };
    const traits = { topic: source.topic, cluesAreMeanings: source.builtIn };
    return withPathInErrors(file.path, () =>
      compileList(file.name, words, traits, (bucket) => save(bucketKey, encodeBucket(bucket))),
    );
  }

  const catalogue: Catalogue = { format: CATALOGUE_FORMAT, lists: files.flatMap(compile) };
  const catalogueHash = save(catalogueKey, Buffer.from(JSON.stringify(catalogue)));
  const ownersLists = catalogue.lists.filter(({ name }) => files.some((file) => file.name === name && !file.builtIn));
  return { catalogue, catalogueHash, ownersLists, blocked, totalBytes, report, warnings };
}

/** One forgotten date in a file of dailies would otherwise replace a whole built-in list with that one word. */
function refuseForgottenDates(file: ListFile, { undatedLines: lines = [] }: WordList): void {
  if (!file.namesake || lines.length === 0 || lines.length >= FEWEST_TO_REPLACE_A_LIST) return;
  throw new UserError(
    `${file.path}: ${rowWordOf(file)} ${lines[0]} has no date, so the file would replace all the words of the built-in list ${file.name}. Give every row a date, or rename the file.`,
  );
}

/**
 * Writes a file atomically, by renaming a temporary file, so a crash never leaves half an object.
 * An existing file is rewritten only if its size is wrong.
 */
function writeOnce(target: string, key: string, bytes: Uint8Array): void {
  const path = join(target, key);
  if (statSync(path, { throwIfNoEntry: false })?.size === bytes.length) return;
  const partial = join(target, 'partial');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, bytes);
  renameSync(partial, path);
}
