// These fields are shared by the routes that set or start a puzzle.
import * as v from 'valibot';
import { MAX_CLUE_LENGTH, MAX_NAME_LENGTH } from '../limits';
import { isShowable } from '../words/name';
import { described, text } from './fields';

/** The nil and the max UUID are constants, so two strangers who sent one would get the same game. */
const CONSTANT_UUID = /^(?:[0-]+|[f-]+)$/i;

export function shownText(maxLength: number): v.GenericSchema<string> {
  return described(
    `1 to ${maxLength} characters, one of them visible and none a control character`,
    v.pipe(v.string(), v.maxCodePoints(maxLength), v.check(isShowable)),
  );
}

export const personName = shownText(MAX_NAME_LENGTH);
export const secret = text('a word, phrase or sentence');
export const clue = described(
  `text of at most ${MAX_CLUE_LENGTH} characters`,
  v.pipe(v.string(), v.maxCodePoints(MAX_CLUE_LENGTH)),
);
export const language = text('a language code such as en or es');
export const requestId = described(
  'a random UUID',
  v.pipe(
    v.string(),
    v.uuid(),
    v.check((id) => !CONSTANT_UUID.test(id)),
  ),
);
