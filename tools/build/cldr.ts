import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** CLDR, Unicode's locale database, lists these unions, outlying areas and test codes among the countries. */
const NOT_A_COUNTRY = /^(EU|EZ|UN|QO|XA|XB|ZZ)$/;

function pathIn(packageName: string, ...parts: string[]): string {
  return join(dirname(require.resolve(`${packageName}/package.json`)), ...parts);
}

function readJson<Shape>(path: string): Shape | undefined {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

export function cldrLocales(): string[] {
  return readdirSync(pathIn('cldr-misc-full', 'main')).sort();
}

/**
 * Exemplars are sets such as `[a b c {ch}]`.
 * They hold a language's own letters, the letters of its loanwords, and the headings of its dictionaries.
 */
export interface Exemplars {
  readonly exemplarCharacters: string;
  readonly auxiliary?: string;
  readonly index?: string;
}

export function exemplarsOf(locale: string): Exemplars {
  const path = pathIn('cldr-misc-full', 'main', locale, 'characters.json');
  return JSON.parse(readFileSync(path, 'utf8')).main[locale].characters;
}

/** Returns the pattern that joins two items in a language, such as "{0} and {1}". */
export function pairPattern(locale: string): string {
  const path = pathIn('cldr-misc-full', 'main', locale, 'listPatterns.json');
  return JSON.parse(readFileSync(path, 'utf8')).main[locale].listPatterns['listPattern-type-standard'][2];
}

/** Keys are codes such as `PS`, and `PS-alt-short` or `CD-alt-variant` for a territory's other names. */
export function territoryNames(locale: string): Record<string, string> {
  type File = { main: Record<string, { localeDisplayNames: { territories?: Record<string, string> } }> };
  const file = readJson<File>(pathIn('cldr-localenames-full', 'main', locale, 'territories.json'));
  return file?.main[locale].localeDisplayNames.territories ?? {};
}

/** Returns the names of the countries in a language, keyed by two-letter country code. */
export function countryNames(locale: string): Map<string, string> {
  const names = Object.entries(territoryNames(locale));
  return new Map(names.filter(([code, name]) => /^[A-Z]{2}$/.test(code) && name !== code && !NOT_A_COUNTRY.test(code)));
}

/** An emoji's name is what a screen reader says for it, and its keywords are what people search for it by. */
export interface Annotation {
  readonly name: string;
  readonly keywords: readonly string[];
}

/** Returns the annotations in a language, keyed by the emoji without its variation selector. */
export function emojiAnnotations(locale: string): Map<string, Annotation> {
  type File = { annotations: { annotations?: Record<string, { tts?: string[]; default?: string[] }> } };
  const file = readJson<File>(pathIn('cldr-annotations-full', 'annotations', locale, 'annotations.json'));
  const annotations = Object.entries(file?.annotations.annotations ?? {});
  return new Map(
    annotations.flatMap(([emoji, { tts, default: keywords = [] }]) =>
      tts ? [[emoji, { name: tts[0], keywords }]] : [],
    ),
  );
}

export function emojiNames(locale: string): Map<string, string> {
  return new Map([...emojiAnnotations(locale)].map(([emoji, { name }]) => [emoji, name]));
}
