// The stack and the local backend both use these sizes.

/** Lambda gives CPU in proportion to memory, so less would slow a cold start. The largest word bucket also fits. */
export const MEMORY_MB = 1024;

/** A warm Lambda uses up to a quarter of its memory to cache word buckets and their indexes. */
export const BUCKET_CACHE_BYTES = (MEMORY_MB * 2 ** 20) / 4;
