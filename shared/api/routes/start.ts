import * as v from 'valibot';
import { CHALLENGE_MODES, MODES } from '../../games/registry';
import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH, MAX_MISSES, MAX_NAME_LENGTH } from '../../limits';
import { LEVELS } from '../../words/level';
import { printable } from '../../words/text';
import { challengeId, date, described, listName, oneOf, playerId, text, upTo } from '../fields';
import type { Routes } from '../route';

const clue = v.pipe(v.string(), v.maxCodePoints(MAX_CLUE_LENGTH));
const name = v.pipe(
  v.string(),
  v.maxCodePoints(MAX_NAME_LENGTH),
  v.check((typed) => typed.trim() !== '' && printable(typed) === typed),
);

export const START_ROUTES = {
  startGame: {
    method: 'POST',
    path: '/games',
    lambda: 'start',
    summary: 'Start a game, a daily puzzle or a challenge',
    input: v.strictObject({
      mode: v.optional(oneOf(MODES)),
      list: v.optional(listName),
      length: v.optional(upTo(MAX_ENTRY_LENGTH)),
      maxMisses: v.optional(upTo(MAX_MISSES)),
      level: v.optional(oneOf(LEVELS)),
      difficulty: v.optional(oneOf(['fixed', 'arbitrary'])),
      debug: v.optional(described('true or false', v.boolean())),
      daily: v.optional(date("the player's own date")),
      challenge: v.optional(challengeId),
      name: v.optional(described(`1 to ${MAX_NAME_LENGTH} characters, none of them a control character`, name)),
      player: v.optional(playerId),
      requestId: v.optional(described('a random UUID', v.pipe(v.string(), v.uuid()))),
    }),
    example: { mode: 'wicked', length: 5 },
    answers: { 200: 'Game', 201: 'Game' },
    location: '/games/{id}',
    problems: ['challenge_not_found', 'player_not_found', 'unknown_list', 'no_word_of_length', 'date_out_of_range'],
  },
  listLists: {
    method: 'GET',
    path: '/lists',
    lambda: 'start',
    summary: 'List the word lists',
    answers: { 200: 'Lists' },
  },
  createChallenge: {
    method: 'POST',
    path: '/challenges',
    lambda: 'start',
    summary: 'Set a secret for others to guess',
    input: v.strictObject({
      secret: text('a word, phrase or sentence'),
      clue: v.optional(described(`text of at most ${MAX_CLUE_LENGTH} characters`, clue)),
      mode: v.optional(oneOf(CHALLENGE_MODES)),
      language: v.optional(text('a language code such as en or es')),
      maxMisses: v.optional(upTo(MAX_MISSES)),
    }),
    example: { secret: 'sea otter', clue: 'It floats on its back' },
    answers: { 201: 'Challenge' },
    problems: ['invalid_secret'],
  },
} as const satisfies Routes<'start'>;
