import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from '../../shared/random';

/** Returns the same random numbers for the same seed, so that tests and benchmarks are repeatable. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Similar seeds give similar first numbers, so the generator jumps ahead.
  generator.jump();
  return () => (generator.next() >>> 0) / 2 ** 32;
}
