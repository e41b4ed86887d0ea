import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from '../../shared/random';

/** The same numbers for the same seed, for tests and benchmarks. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Near seeds start out alike.
  generator.jump();
  return () => (generator.next() >>> 0) / 2 ** 32;
}
