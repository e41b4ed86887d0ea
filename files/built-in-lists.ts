import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LANGUAGE, findLanguage } from '../shared/words/alphabet';
import type { ListFile } from './list-source';
import { builtInListPath, TOPICS_FOLDER } from './package-paths';
import { UserError } from './user-error';

/** Each of these languages has a list of everyday words, which is named by its code. */
export const EVERYDAY_LANGUAGES = ['ar', 'de', 'es', 'fr', 'hi', 'id', 'it', 'pl', 'pt', 'ru', 'tr'];
export const DEFAULT_LANGUAGES = [DEFAULT_LANGUAGE, ...EVERYDAY_LANGUAGES];

/** This part of `en` is for play on a device. A backend has all of `en`, so it does not serve this list by name. */
export const COMPACT_LIST = builtIn('en-compact', DEFAULT_LANGUAGE);

/**
 * Returns the English lists, then the lists of the given languages, which may be an array, `en,es` or `all`.
 * A language's everyday words come before its topics, because a newcomer plays its first list.
 */
export function builtInLists(languages: string | readonly string[] = DEFAULT_LANGUAGES): ListFile[] {
  const english = ['en', 'en-large'].map((name) => builtIn(name, DEFAULT_LANGUAGE));
  const tags = [languages].flat().flatMap((text) => text.toLowerCase().match(/[^\s,]+/g) ?? []);
  if (tags.length === 0) return english;
  const others = [...EVERYDAY_LANGUAGES.map((language) => builtIn(language, language)), ...topicLists()];
  const known = new Set(others.map(({ language }) => language).sort());
  const wanted = tags.includes('all') ? [...known] : tags.map((tag) => requireLanguage(tag, known));
  return [...english, ...others.filter(({ language }) => wanted.includes(language))];
}

function topicLists(): ListFile[] {
  return readdirSync(TOPICS_FOLDER)
    .sort()
    .flatMap((file) => {
      const [, name, language, topic] = /^((.+)-(\w+))\.txt$/.exec(file) ?? [];
      return name ? { ...builtIn(name, language, join(TOPICS_FOLDER, file)), topic } : [];
    });
}

function builtIn(name: string, language: string, path: string = builtInListPath(name)): ListFile {
  return { name, path, language, builtIn: true };
}

function requireLanguage(tag: string, known: ReadonlySet<string>): string {
  const language = findLanguage(tag.replaceAll('_', '-'));
  if (language && known.has(language)) return language;
  throw new UserError(`No lists are built in for the language "${tag}". Use all, or any of: ${[...known].join(', ')}.`);
}
