import * as v from 'valibot';
import { DAILY_MODES } from '../../games/registry';
import { challengeId, date, listName, oneOf, playerId, text } from '../fields';
import type { Routes } from '../route';

const modeAndList = { mode: v.optional(oneOf(DAILY_MODES)), list: v.optional(listName) };
const ownDate = v.optional(date("the player's own date"));
const challengeAndKey = v.strictObject({
  id: challengeId,
  key: v.optional(text('the key that the setter was given')),
});

export const PLAYERS_ROUTES = {
  createPlayer: {
    method: 'POST',
    path: '/players',
    summary: 'Make a player',
    input: v.strictObject({}),
    answers: { 200: 'NewPlayer', 201: 'NewPlayer' },
  },
  getPlayer: {
    method: 'GET',
    path: '/players/{id}',
    summary: "Read a player's statistics, streaks and games",
    input: v.strictObject({ id: playerId, date: ownDate }),
    answers: { 200: 'Player' },
    problems: ['player_not_found'],
  },
  getDailyHistory: {
    method: 'GET',
    path: '/players/{id}/dailies',
    summary: "Read a player's last four weeks of one daily",
    input: v.strictObject({ id: playerId, ...modeAndList, date: ownDate }),
    answers: { 200: 'DailyHistory' },
    problems: ['player_not_found'],
  },
  deletePlayer: {
    method: 'DELETE',
    path: '/players/{id}',
    summary: 'Delete a player',
    input: v.strictObject({ id: playerId }),
    answers: { 204: undefined },
    problems: ['player_not_found'],
  },
  getDailyResults: {
    method: 'GET',
    path: '/dailies/{date}/results',
    summary: 'Read how everyone did on a daily',
    input: v.strictObject({ date: date("the daily's date"), ...modeAndList }),
    answers: { 200: 'Results' },
    problems: ['unknown_list', 'date_out_of_range'],
  },
  getChallengeResults: {
    method: 'GET',
    path: '/challenges/{id}/results',
    summary: 'Read how everyone did on a challenge and, with its key, who',
    input: challengeAndKey,
    answers: { 200: 'Results' },
    problems: ['challenge_not_found', 'wrong_key'],
  },
  deleteChallenge: {
    method: 'DELETE',
    path: '/challenges/{id}',
    summary: 'Delete a challenge with its results',
    input: challengeAndKey,
    answers: { 204: undefined },
    problems: ['challenge_not_found', 'wrong_key'],
  },
} as const satisfies Routes;
