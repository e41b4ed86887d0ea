import { compileList, type ListTraits } from '../../shared/games/compile-list';
import type { WordLists } from '../../shared/ports';
import { type Bucket, WrongBucketError } from '../../shared/words/bucket';
import { CATALOGUE_FORMAT, type Catalogue } from '../../shared/words/catalogue';
import type { WordList } from '../../shared/words/word-list';

/** A device list is either the result of `parseList` or a built-in list. */
export type DeviceList = WordList & ListTraits;

/**
 * Serves word lists from memory. A bucket holds one list's words of one length. Its ID is the list's name and that
 * length, not a content hash, so a game can continue after an app update changes the list.
 */
export function deviceLists(lists: Readonly<Record<string, DeviceList>>): WordLists {
  const buckets = new Map<string, Bucket>();
  let catalogue: Catalogue | undefined;

  function compile(): Catalogue {
    catalogue ??= {
      format: CATALOGUE_FORMAT,
      lists: Object.entries(lists).map(([name, list]) =>
        compileList(name, list, list, (bucket) => {
          const bucketId = `${name}#${bucket.length}`;
          buckets.set(bucketId, bucket);
          return bucketId;
        }),
      ),
    };
    return catalogue;
  }

  return {
    catalogue: async () => compile(),
    async bucket(bucketId) {
      compile();
      const bucket = buckets.get(bucketId);
      if (!bucket) throw new WrongBucketError(`No list has the bucket ${bucketId}.`);
      return bucket;
    },
  };
}
