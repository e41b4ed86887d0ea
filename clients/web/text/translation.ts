import type { en } from './en';
import type { Message } from './message';

type English = Omit<typeof en, 'siteTitle'>;

/**
 * A translation has every English message, and no other. A message with plural forms in English has them in every
 * language. Any other message with a `{count}` may have them too.
 */
export type Translation = {
  readonly [Key in keyof English]: English[Key] extends `${string}{count}${string}`
    ? Message
    : English[Key] extends string
      ? string
      : Exclude<Message, string>;
};
