import { hash } from 'node:crypto';
import { StorageError, type WordLists } from '../../shared/ports';
import type { Bucket } from '../../shared/words/bucket';
import { decodeBucket } from '../../shared/words/bucket-format';
import { bucketKey, type Catalogue, catalogueKey } from '../../shared/words/catalogue';
import { upgradeCatalogue } from '../../shared/words/old-catalogue';
import { type Environment, setting } from './environment';
import { lruCache, type SizedCache } from './lru-cache';
import type { GetObject } from './s3-objects';

/**
 * Loads word lists from S3 and caches them. Each object is named by the hash of its content, so the cache never goes
 * stale. A `Bucket` here is a list's words of one length, not an S3 bucket.
 */
export function s3WordLists(getObject: GetObject, environment: Environment): (signal: AbortSignal) => WordLists {
  let buckets: SizedCache<Bucket> | undefined;
  let catalogue: Catalogue | undefined;

  async function getChecked(key: string, id: string, signal: AbortSignal): Promise<Uint8Array> {
    const bytes = await getObject(key, signal);
    if (hash('sha256', bytes) !== id) throw new StorageError(`${key} is corrupt`);
    return bytes;
  }

  return (signal) => ({
    async catalogue() {
      const id = setting(environment, 'CATALOGUE_HASH');
      catalogue ??= upgradeCatalogue(
        JSON.parse(new TextDecoder().decode(await getChecked(catalogueKey(id), id, signal))),
      );
      return catalogue;
    },

    async bucket(id) {
      buckets ??= lruCache(Number(setting(environment, 'BUCKET_CACHE_BYTES')));
      const cached = buckets.get(id);
      if (cached) return cached;
      const bytes = await getChecked(bucketKey(id), id, signal);
      const bucket = decodeBucket(bytes);
      buckets.set(id, bucket, bytes.length + Math.ceil(bucket.memory));
      return bucket;
    },
  });
}
