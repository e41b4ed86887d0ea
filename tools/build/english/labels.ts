import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Returns the lines of a file in data/, without blank lines and comments. */
export function labelLines(name: string): string[] {
  const lines = readFileSync(join(__dirname, 'data', `${name}.txt`), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

export function labelWords(name: string): string[] {
  return labelLines(name).flatMap((line) => line.trim().split(/\s+/));
}
