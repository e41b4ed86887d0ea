import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { readList } from '../../files/list-file';
import { findLists } from '../../files/list-folder';
import type { ListFile } from '../../files/list-source';
import type { WordList } from '../../shared';
import { seededRandom } from '../harness/seeded-random';

export const TEN_GUESSES = 'eaioustrnl';
export const LONG_GAME = 'eaioustrnlcdgpmhbyfvkwzxqj';

export interface BenchList extends ListFile {
  readonly list: WordList;
  /** The benchmarks use the length that has the most words, and `words` holds the words of that length. */
  readonly length: number;
  readonly words: readonly string[];
}

export interface Workbench {
  readonly folder: string;
  readonly wordsFolder: string;
  /** The benchmarks run on `en-large`, and on the user's own list if one is given. */
  readonly lists: readonly BenchList[];
}

export function createWorkbench(folder: string, ownList: string | undefined): Workbench {
  const wordsFolder = join(folder, 'words');
  mkdirSync(wordsFolder);
  if (ownList) copyFileSync(ownList, join(wordsFolder, basename(ownList)));
  const { files } = findLists({ words: wordsFolder, languages: [] });
  const lists = files
    .filter(({ name, builtIn }) => name === 'en-large' || !builtIn)
    .map((file): BenchList => {
      const list = readList(file);
      const [[length, entries]] = [...list.byLength].sort(([, a], [, b]) => b.size - a.size);
      return { ...file, list, length, words: [...entries.keys()] };
    });
  return { folder, wordsFolder, lists };
}

/** Bundles a baseline as a careful developer would, as minified ESM, which lets esbuild tree-shake the AWS SDK. */
export function bundleBaseline({ folder }: Workbench, name: string): string {
  const outfile = join(folder, `${name}.mjs`);
  buildSync({
    entryPoints: [join(__dirname, 'baselines', `${name}.ts`)],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  });
  return outfile;
}

/**
 * Picks ten random letters for each round, so that the result does not depend on guesses that the engine was tuned for.
 */
export function randomGuesses(round: number): string[] {
  const random = seededRandom(round);
  const letters = [...LONG_GAME];
  return Array.from({ length: 10 }, () => letters.splice(Math.floor(random() * letters.length), 1)[0]);
}
