import { InvalidArgumentError } from 'commander';
import { readList } from '../../files/list-file';
import type { ListFile } from '../../files/list-source';
import { startWithSecret } from '../../shared/games/start';
import type { CrissCrossGame, Level } from '../../shared/games/types';
import type { WordList } from '../../shared/words/word-list';

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number from ${range}.`);
  };
}

export function crissCrossSecret(secret: string): CrissCrossGame {
  const started = startWithSecret({ mode: 'criss-cross', secret });
  if (!started.ok) throw new InvalidArgumentError(started.detail);
  return started.value;
}

export function isoDate(text: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return text;
  throw new InvalidArgumentError('Give a date as YYYY-MM-DD.');
}

export function httpUrl(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

/** An empty host would listen on every interface, and an empty folder would mean the current one. */
export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

/** Parses only the lengths that a game needs, unless it has a level, which depends on the letters of the whole list. */
export function readForGame(file: ListFile, lengths: readonly number[], level: Level | undefined): WordList {
  return readList(file, level ? undefined : lengths);
}
