/** A sentence, or one sentence for each plural category that the language has. */
export type Message = string | (Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string });

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;

type NamesIn<M> = M extends string ? Placeholders<M> : Placeholders<M[keyof M]> | 'count';

/** The type checker asks for exactly the values that the English message names. */
export type ValuesOf<M> = [NamesIn<M>] extends [never] ? [] : [Readonly<Record<NamesIn<M>, string | number>>];
