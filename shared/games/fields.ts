// What a player is shown is declared once, as a schema, which gives both its type and its part of OpenAPI.
import type * as valibot from 'valibot';

/** A schema is passed valibot when the API's document is built, so that the engine never has to load it. */
export interface SchemaTools {
  readonly v: typeof valibot;
  readonly count: valibot.GenericSchema<number>;
  readonly texts: valibot.GenericSchema<readonly string[]>;
  described<Value>(description: string, schema: valibot.GenericSchema<Value>): valibot.GenericSchema<Value>;
}

export type FieldsIn<Schema extends (tools: SchemaTools) => valibot.ObjectEntries> = Readonly<
  valibot.InferOutput<valibot.StrictObjectSchema<ReturnType<Schema>, undefined>>
>;

/** An answer shape gives the API's schema for the fields that a mode adds to a game. */
export interface AnswerShape<Fields> {
  /** The schema has this name in OpenAPI. Modes with the same fields share a name. */
  readonly name: string;
  fields(tools: SchemaTools): { readonly [Name in keyof Fields]-?: valibot.GenericSchema<unknown, Fields[Name]> };
}

export const reviewFields = ({ v, count, texts, described }: SchemaTools) => ({
  parLine: v.optional(described('A Wicked daily: letters that win with exactly `par` misses.', texts)),
  parMisses: v.optional(described('The letters of `parLine` that are misses.', texts)),
  moves: v.array(
    v.strictObject({
      guess: v.string(),
      hit: v.optional(v.boolean()),
      hint: v.optional(v.literal(true)),
      points: v.optional(count),
      wordsBefore: v.optional(described('Absent, with the next three, if no list holds the word.', count)),
      wordsAfter: v.optional(count),
      bestGuess: v.optional(v.string()),
      isBest: v.optional(
        described("The move was as good as the best guess, or on a Wicked daily's best line.", v.boolean()),
      ),
      dropped: v.optional(described('Wicked and Nemesis: a few of the words given up.', texts)),
    }),
  ),
});

export type ReviewedPlay = FieldsIn<typeof reviewFields>;
export type ReviewedMove = ReviewedPlay['moves'][number];
