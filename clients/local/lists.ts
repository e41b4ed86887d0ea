import { compileList, type ListTraits } from '../../shared/games/compile-list';
import type { WordLists } from '../../shared/ports';
import { type Bucket, WrongBucketError } from '../../shared/words/bucket';
import type { Catalogue } from '../../shared/words/catalogue';
import type { WordList } from '../../shared/words/word-list';

/** What `parseList` gives, or a built-in list. */
export type DeviceList = WordList & ListTraits;

/** Buckets go by list and length, not by content, so that a game goes on when an update changes its list. */
export function deviceLists(lists: Readonly<Record<string, DeviceList>>): WordLists {
  const buckets = new Map<string, Bucket>();
  let catalogue: Catalogue | undefined;

  function compile(): Catalogue {
    catalogue ??= {
      lists: Object.entries(lists).map(([name, list]) =>
        compileList(name, list, list, (bucket) => {
          const key = `${name}#${bucket.length}`;
          buckets.set(key, bucket);
          return key;
        }),
      ),
    };
    return catalogue;
  }

  return {
    catalogue: async () => compile(),
    async bucket(key) {
      compile();
      const bucket = buckets.get(key);
      if (!bucket) throw new WrongBucketError(`No list has the bucket ${key}.`);
      return bucket;
    },
  };
}
