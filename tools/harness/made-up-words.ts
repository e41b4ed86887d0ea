import { readFileSync } from 'node:fs';
import { builtInListPath } from '../../files/package-paths';
import { pick, pickIndex } from '../../shared/random';
import { seededRandom } from './seeded-random';

let realWords: string[] | undefined;

/** Makes distinct English-looking words by joining the start of one real word to the end of another. */
export function madeUpWords(count: number, length?: number): string[] {
  const random = seededRandom(count);
  realWords ??= readFileSync(builtInListPath('en-large'), 'utf8').match(/^[a-z]+/gm) ?? [];
  const fitting = realWords.filter((word) => length === undefined || word.length === length);
  const words = new Set<string>();
  while (words.size < count) {
    const tail = pick(fitting, random);
    const head = pick(realWords, random).slice(0, pickIndex(tail.length, random));
    words.add(head + tail.slice(head.length));
  }
  return [...words];
}
