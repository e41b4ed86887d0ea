export const MAX_ENTRY_LENGTH = 100;
export const MAX_CLUE_LENGTH = 200;
export const MAX_LIST_ENTRIES = 2_000_000;
export const MAX_LIST_BYTES = 50 * 2 ** 20;
export const MAX_MISSES = 50;
export const MAX_BODY_BYTES = 4096;
/** A quiz's body is larger than any other, because it holds all the words and their clues. */
export const MAX_ROOM_BODY_BYTES = 40 * 1024;
export const MAX_NAME_LENGTH = 40;
export const MAX_TITLE_LENGTH = 60;
export const MAX_QUIZ_WORDS = 30;
export const MAX_ROOM_MEMBERS = 100;
export const MAX_ROOMS_PER_PLAYER = 50;
/** A game refuses whole-word guesses beyond this size, which leaves room for all letter guesses in a 4 KB item. */
export const MAX_GAME_BYTES = 2500;
/** A response in debug mode lists at most this many of a guess's largest groups. */
export const MAX_GROUPS_SHOWN = 800;
