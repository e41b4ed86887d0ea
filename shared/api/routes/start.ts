import * as v from 'valibot';
import { CHALLENGE_MODES, MODES } from '../../games/registry';
import { MAX_ENTRY_LENGTH, MAX_MISSES, MAX_QUIZ_WORDS } from '../../limits';
import { LEVELS } from '../../words/level';
import { challengeId, date, described, listName, oneOf, playerId, roomCode, upTo } from '../fields';
import { clue, language, personName, requestId, secret } from '../puzzle-fields';
import type { Routes } from '../route';

export const START_ROUTES = {
  startGame: {
    method: 'POST',
    path: '/games',
    summary: 'Start a game, a daily puzzle, a challenge or a word of a quiz',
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
      name: v.optional(personName),
      room: v.optional(roomCode),
      round: v.optional(upTo(MAX_QUIZ_WORDS)),
      player: v.optional(playerId),
      requestId: v.optional(requestId),
    }),
    example: { mode: 'wicked', length: 5 },
    answers: { 200: 'Game', 201: 'Game' },
    location: '/games/{id}',
    problems: [
      'challenge_not_found',
      'player_not_found',
      'unknown_list',
      'no_word_of_length',
      'date_out_of_range',
      'room_not_found',
      'not_member',
    ],
  },
  listLists: {
    method: 'GET',
    path: '/lists',
    summary: 'List the word lists',
    answers: { 200: 'Lists' },
  },
  createChallenge: {
    method: 'POST',
    path: '/challenges',
    summary: 'Set a secret for others to guess',
    input: v.strictObject({
      secret,
      clue: v.optional(clue),
      mode: v.optional(oneOf(CHALLENGE_MODES)),
      language: v.optional(language),
      maxMisses: v.optional(upTo(MAX_MISSES)),
    }),
    example: { secret: 'sea otter', clue: 'It floats on its back' },
    answers: { 201: 'Challenge' },
    problems: ['invalid_secret'],
  },
} as const satisfies Routes;
