export const MAX_ENTRY_LENGTH = 100;
export const MAX_CLUE_LENGTH = 200;
export const MAX_LIST_ENTRIES = 2_000_000;
export const MAX_LIST_BYTES = 50 * 2 ** 20;
export const MAX_MISSES = 50;
export const MAX_BODY_BYTES = 4096;
/** Keeps a debug game inside DynamoDB's 400 KB item, even with the longest patterns. */
export const MAX_STORED_GROUPS = 800;
