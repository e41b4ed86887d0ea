const MB = 2 ** 20;
/** Lambda gives CPU in step with memory, and below this a cold start drags. */
const LEAST_MEMORY_MB = 1024;
/** A new account may not ask for more. */
const MOST_MEMORY_MB = 3008;
const MEMORY_PER_CACHE = 16;

export interface Sizing {
  readonly memoryMb: number;
  readonly bucketCacheBytes: number;
}

/** A function keeps a sixteenth of its memory in buckets, and always has room for the largest. */
export function sizingFor(largestBucketBytes: number): Sizing {
  const wantedMb = Math.ceil((largestBucketBytes * MEMORY_PER_CACHE) / MB);
  const memoryMb = Math.min(MOST_MEMORY_MB, Math.max(LEAST_MEMORY_MB, wantedMb));
  return { memoryMb, bucketCacheBytes: Math.max(largestBucketBytes, (memoryMb * MB) / MEMORY_PER_CACHE) };
}
