import { en } from './en';
import type { Message, ValuesOf } from './message';

export type MessageKey = keyof typeof en;

/** The language of the page's own text, which need not be the language of the words. */
export const LOCALE: string = 'en';

const catalogue: Readonly<Record<MessageKey, Message>> = en;
const pluralRules = new Intl.PluralRules(LOCALE);
const numberFormat = new Intl.NumberFormat(LOCALE);

/** Words a message, and fills each `{name}` in it. The value named `count` chooses among plural forms. */
export function t<Key extends MessageKey>(key: Key, ...[values]: ValuesOf<(typeof en)[Key]>): string {
  const message = catalogue[key];
  const named: Readonly<Record<string, string | number>> = values ?? {};
  const text =
    typeof message === 'string' ? message : (message[pluralRules.select(Number(named.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = named[name];
    return typeof value === 'number' ? numberFormat.format(value) : value;
  });
}
