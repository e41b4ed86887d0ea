import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LANGUAGE, findLanguage } from '../shared/words/alphabet';
import type { ListFile } from './list-source';
import { BUILT_IN_LISTS, builtInListPath, TOPICS_FOLDER } from './package-paths';
import { UserError } from './user-error';

/** Topic lists are served in these languages unless the `languages` setting names others. */
export const DEFAULT_LANGUAGES = ['en', 'ar', 'de', 'es', 'fr', 'hi', 'id', 'it', 'pl', 'pt', 'ru', 'tr'];

/** This part of `en` is for play on a device. A backend has all of `en`, so it does not serve this list by name. */
export const COMPACT_LIST = builtIn('en-compact', builtInListPath('en-compact'), DEFAULT_LANGUAGE);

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
