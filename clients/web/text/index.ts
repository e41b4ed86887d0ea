import { language, messages } from './catalogue';
import type { en } from './en';
import type { ValuesOf } from './message';

export type MessageKey = keyof typeof en;

/** The language of the page's own text, which need not be the language of the words. */
export const LOCALE: string = language;

const pluralRules = new Intl.PluralRules(LOCALE);
const numberFormat = new Intl.NumberFormat(LOCALE);

/** Words a message, and fills each `{name}` in it. The value named `count` chooses among plural forms. */
export function t<Key extends MessageKey>(key: Key, ...[values]: ValuesOf<(typeof en)[Key]>): string {
  const message = messages[key];
  const named: Readonly<Record<string, string | number>> = values ?? {};
  const text =
    typeof message === 'string' ? message : (message[pluralRules.select(Number(named.count))] ?? message.other);
  // The owner's title is a message too, and any braces in it are only text.
  if (!values) return text;
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = named[name];
    return typeof value === 'number' ? numberFormat.format(value) : value;
  });
}
