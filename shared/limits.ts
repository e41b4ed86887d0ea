export const MAX_ENTRY_LENGTH = 100;
export const MAX_CLUE_LENGTH = 200;
export const MAX_LIST_ENTRIES = 2_000_000;
export const MAX_LIST_BYTES = 50 * 2 ** 20;
export const MAX_MISSES = 50;
export const MAX_BODY_BYTES = 4096;
export const MAX_NAME_LENGTH = 40;
/** A game refuses whole-word guesses beyond this size, which leaves room for all letter guesses in a 4 KB item. */
export const MAX_GAME_BYTES = 2500;
/** A response in debug mode lists at most this many of a guess's largest groups. */
export const MAX_GROUPS_SHOWN = 800;
