import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Returns the names that replace CLDR's in a language, keyed by picture. A line of the language's file in corrections/
 * holds a picture, a space and its name. A picture that stands alone gets an empty name, and so is left out.
 */
export function correctionsOf(language: string): Map<string, string> {
  const path = join(__dirname, 'corrections', `${language}.txt`);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/) : [];
  const rows = lines.filter((line) => line !== '' && !line.startsWith('#')).map((line) => line.split(' '));
  return new Map(rows.map(([picture, ...words]) => [picture, words.join(' ')]));
}
