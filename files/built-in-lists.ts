import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { alphabetOf, DEFAULT_LANGUAGE, findLanguage } from '../shared/words/alphabet';
import { type Entry, spell } from '../shared/words/entry';
import { lengthOf } from '../shared/words/text';
import type { Entries, WordList } from '../shared/words/word-list';
import type { ListFile } from './list-source';
import { BUILT_IN_LISTS, builtInListPath, TOPICS_FOLDER } from './package-paths';
import { UserError } from './user-error';

/** Topic lists are served in these languages unless the `languages` setting names others. */
export const DEFAULT_LANGUAGES = ['en', 'ar', 'de', 'es', 'fr', 'hi', 'id', 'it', 'pl', 'pt', 'ru', 'tr'];

/** Returns the English lists, then the topic lists of the given languages, which may be an array, `en,es` or `all`. */
export function builtInLists(languages: string | readonly string[] | undefined): ListFile[] {
  const english = BUILT_IN_LISTS.map((name) => builtIn(name, builtInListPath(name), DEFAULT_LANGUAGE));
  const tags = [languages ?? []].flat().flatMap((text) => text.toLowerCase().match(/[^\s,]+/g) ?? []);
  if (languages !== undefined && tags.length === 0) return english;
  const topics = topicLists();
  if (tags.includes('all')) return [...english, ...topics];
  const known = new Set(topics.map(({ language }) => language));
  const wanted = languages === undefined ? DEFAULT_LANGUAGES : tags.map((tag) => requireLanguage(tag, known));
  return [...english, ...topics.filter(({ language }) => wanted.includes(language))];
}

function topicLists(): ListFile[] {
  return readdirSync(TOPICS_FOLDER)
    .sort()
    .flatMap((file) => {
      const [, name, language, topic] = /^((.+)-(\w+))\.txt$/.exec(file) ?? [];
      return name ? { ...builtIn(name, join(TOPICS_FOLDER, file), language.toLowerCase()), topic } : [];
    });
}

function builtIn(name: string, path: string, language: string): ListFile {
  return { name, path, language, builtIn: true };
}

function requireLanguage(tag: string, known: ReadonlySet<string>): string {
  const language = findLanguage(tag.replaceAll('_', '-'));
  if (language && known.has(language)) return language;
  throw new UserError(
    `No topic lists are built in for the language "${tag}". Use all, or any of: ${[...known].join(', ')}.`,
  );
}

/** Parses a built-in list. The build has already normalised each line, so no cleaning or layout detection is needed. */
export function parseBuiltIn(
  text: string,
  language: string,
  blocked: readonly string[],
  onlyLength?: number,
): WordList {
  const alphabet = alphabetOf(language);
  const unwanted = new Set(blocked.map((entry) => spell(entry, alphabet)));
  const lines = new RegExp(`^([^\\t\\n]{${onlyLength ?? '1,'}})(?:\\t(.*))?$`, 'gmu');
  const byLength = new Map<number, Entries>();
  let first: Entry | undefined;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    if (unwanted.has(line[1])) continue;
    first ??= { text: line[1], clue: line[2] };
    const length = onlyLength ?? lengthOf(line[1]);
    if (!byLength.has(length)) byLength.set(length, new Map());
    byLength.get(length)?.set(line[1], line[2]);
  }
  return { language, byLength: new Map([...byLength].sort(([a], [b]) => a - b)), leftOut: [], first };
}
