// The messages are in i18next's JSON format. The backend chooses a language, and puts only that one into the page.
import type english from './en.json';

type WithoutPluralForm<Key> = Key extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : Key;

export type MessageKey = WithoutPluralForm<keyof typeof english>;

/** The language of the page's own text, which need not be the language of the words. */
export const LOCALE: string = document.documentElement.lang;

const messages: Readonly<Record<string, string>> = JSON.parse(document.getElementById('text')?.textContent ?? '');
const pluralRules = new Intl.PluralRules(LOCALE);
const numberFormat = new Intl.NumberFormat(LOCALE);

/** Words a message, and fills each `{{name}}` in it. As in i18next, `context` and `count` choose among its forms. */
export function t(key: MessageKey, values: Readonly<Record<string, string | number>> = {}): string {
  const form = values.context ?? pluralRules.select(Number(values.count));
  const text = messages[`${key}_${form}`] ?? messages[key] ?? messages[`${key}_other`];
  return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === 'number' ? numberFormat.format(value) : value;
  });
}
