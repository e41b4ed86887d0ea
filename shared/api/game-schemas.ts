// A game's schema combines the fields that all games have with the fields that its mode declares.
import * as v from 'valibot';
import { MODES, RULES } from '../games/registry';
import { LEVELS } from '../words/level';
import { count, origin, SCHEMA_TOOLS, status, timestamp } from './answer-fields';
import { described } from './fields';

const COMMON_FIELDS = {
  id: described('The only key to the game: keep it as private as the game.', v.string()),
  ...origin,
  language: v.string(),
  alphabet: described('One character for each key of a keyboard.', v.string()),
  length: count,
  status,
  turn: described('The number of accepted moves. Send it with the next move.', count),
  expiresAt: timestamp,
  level: v.optional(v.picklist(LEVELS)),
  clue: v.optional(v.string()),
  word: v.optional(described('Only once the game is over.', v.string())),
  spelling: v.optional(described('Beside `word`: the entry with its capitals, if it has any.', v.string())),
  meaning: v.optional(described("Beside `word`: the entry's definition, picture or clue.", v.string())),
};

function schemaNamed(name: string): v.StrictObjectSchema<{ mode: v.GenericSchema }, undefined> {
  const modes = MODES.filter((mode) => RULES[mode].answer.name === name);
  return v.strictObject({
    ...COMMON_FIELDS,
    mode: modes.length > 1 ? v.picklist(modes) : v.literal(modes[0]),
    ...RULES[modes[0]].answer.fields(SCHEMA_TOOLS),
  });
}

/** The game schemas are keyed by their names in OpenAPI, such as `HangmanGame`. */
export const GAME_SCHEMAS = Object.fromEntries(
  MODES.map((mode) => [RULES[mode].answer.name, schemaNamed(RULES[mode].answer.name)]),
);
