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
import { contentHash } from './content-hash';
import { naming, openList, requireEntries } from './list-file';
import type { FoundLists } from './list-folder';
import { leftOutWarning, summaryOf } from './list-report';
import type { ListFile } from './list-source';

export interface CompiledLists {
  readonly catalogueHash: string;
  readonly totalBytes: number;
  /** One line for each of the owner's lists, to show how it was read. */
  readonly report: readonly string[];
  /** One line for each file that was not read, or had lines left out. */
  readonly warnings: readonly string[];
}

/** Writes the lists into `target` as S3 will hold them. What is there already stays, for games in progress. */
export function compileLists({ files, blocked, warnings: unread = [] }: FoundLists, target: string): CompiledLists {
  const warnings = [...unread];
  const report: string[] = [];
  const sizes: number[] = [];

  function store(keyOf: (hash: string) => string, bytes: Uint8Array): string {
    const hash = contentHash(bytes);
    writeOnce(target, keyOf(hash), bytes);
    sizes.push(bytes.length);
    return hash;
  }

  function compile(file: ListFile): CataloguedList | [] {
    const list = openList(file, blocked).all();
    if (file.builtIn && list.byLength.size === 0) return [];
    if (!file.builtIn) report.push(printable(summaryOf(file, requireEntries(file, list))));
    if (list.leftOut.length > 0) warnings.push(printable(leftOutWarning(file, list)));
    const traits = { topic: file.topic, cluesAreMeanings: file.builtIn };
    return naming(file.path, () =>
      compileList(file.name, list, traits, (bucket) => store(bucketKey, encodeBucket(bucket))),
    );
  }

  const catalogue: Catalogue = { format: CATALOGUE_FORMAT, lists: files.flatMap(compile) };
  return {
    catalogueHash: store(catalogueKey, Buffer.from(JSON.stringify(catalogue))),
    totalBytes: sizes.reduce((sum, size) => sum + size),
    report,
    warnings,
  };
}

/** An object appears whole or not at all, whenever the process is killed. One of the wrong size is mended. */
function writeOnce(target: string, key: string, bytes: Uint8Array): void {
  const path = join(target, key);
  if (statSync(path, { throwIfNoEntry: false })?.size === bytes.length) return;
  const partial = join(target, 'partial');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, bytes);
  renameSync(partial, path);
}
