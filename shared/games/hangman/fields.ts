// A player sees these fields of a Hangman game.
import type { FieldsIn, SchemaTools } from '../fields';

export const hangmanFields = ({ v, count, texts, described }: SchemaTools) => ({
  pattern: described('"_" stands for a letter that is not shown yet.', v.string()),
  guesses: texts,
  missed: texts,
  hints: described('The guesses that hints played.', texts),
  maxMisses: count,
  chancesLeft: count,
  given: v.optional(described('A Wicked daily, or easy Wicked: the keys played for free.', texts)),
  par: v.optional(described('A Wicked daily: the fewest misses with which letters alone can win.', count)),
  candidates: v.optional(described('An unfinished Wicked daily: the words that fit, up to 30.', texts)),
  debug: v.optional(
    v.strictObject({
      wordsLeft: count,
      /** The last guess's groups are sorted by Wicked's preference, with the most preferred last. */
      groups: v.array(v.strictObject({ pattern: v.string(), count })),
      /** The server leaves out the smallest groups to stay within its limit, and says how many. */
      groupsLeftOut: v.optional(count),
    }),
  ),
});

export type HangmanFields = FieldsIn<typeof hangmanFields>;
export type Debug = NonNullable<HangmanFields['debug']>;
export type DebugGroup = Debug['groups'][number];
