// A pool numbers the entries that a game may draw, across all of a list's buckets. It is made from the catalogue alone,
// so a draw loads only the bucket that it lands in, and the engine needs no I/O.
import { accept, type Outcome, refuse } from '../outcome';
import type { Bucket } from '../words/bucket';
import type { CataloguedList, PlayableCount } from '../words/catalogue';
import { usualLengths } from './default-rules';
import { type Selection, selectAll, selectKnown, selectLevel } from './levels';
import { type Mode, RULES } from './registry';
import type { CountsByLength, Options } from './rules';

export interface Pool {
  readonly size: number;
  /** The caller loads the bucket, and passes it to `wordIn` for the entry's number. */
  at(position: number): { readonly bucketId: string; wordIn(bucket: Bucket): number };
}

type Select = (counts: readonly PlayableCount[]) => Selection[];

/** Games in a row mostly have the same settings, so each list keeps its latest pool. */
const latestPools = new WeakMap<CataloguedList, { key: string; pool: Pool }>();

/** Returns the entries that a start with these settings may draw, or the reason why there is none. */
export function drawPool(list: CataloguedList, settings: Options & { readonly mode: Mode }): Outcome<Pool> {
  const { mode, level } = settings;
  const [key, latest] = [JSON.stringify(settings), latestPools.get(list)];
  if (latest?.key === key) return accept(latest.pool);
  if (list.buckets.length === 0) {
    return refuse('no_word_of_length', 'Every entry of this list has a date, so it offers only dailies. Add "daily".');
  }
  const lengths = RULES[mode].lengthsFor(countsByLength(list, mode), settings);
  if (!lengths.ok) return lengths;
  const select: Select = (counts) =>
    level && RULES[mode].drawsWord ? selectLevel(level, counts) : counts.map(selectAll);
  const pool = poolOf(list, mode, lengths.value, select);
  latestPools.set(list, { key, pool });
  return accept(pool);
}

/** Everybody plays the daily, so it draws an entry that is labelled hard only if the list has no other. */
export function dailyPool(list: CataloguedList, mode: Mode): Pool {
  const lengths = usualLengths(countsByLength(list, mode));
  const known = poolOf(list, mode, lengths, (counts) => counts.map(selectKnown));
  return known.size > 0 ? known : poolOf(list, mode, lengths, (counts) => counts.map(selectAll));
}

export function countsByLength({ buckets }: CataloguedList, mode: Mode): CountsByLength {
  const counts = new Map<number, number>();
  for (const { length, playable } of buckets) if (playable[mode]) counts.set(length, playable[mode].words);
  return counts;
}

function poolOf(list: CataloguedList, mode: Mode, lengths: readonly number[], select: Select): Pool {
  const buckets = list.buckets.filter(({ length }) => lengths.includes(length));
  const selections = select(buckets.map(({ playable }) => playable[mode] as PlayableCount));
  return {
    size: selections.reduce((sum, { size }) => sum + size, 0),
    at(position) {
      let [place, index] = [0, position];
      while (index >= selections[place].size) index -= selections[place++].size;
      return {
        bucketId: buckets[place].id,
        wordIn: (bucket) => selections[place].wordAt(index, bucket, RULES[mode].playable(bucket)),
      };
    },
  };
}
