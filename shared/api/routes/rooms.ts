import * as v from 'valibot';
import { CHALLENGE_MODES, DAILY_MODES } from '../../games/registry';
import { MAX_CLUE_LENGTH, MAX_MISSES, MAX_QUIZ_WORDS, MAX_ROOM_BODY_BYTES, MAX_TITLE_LENGTH } from '../../limits';
import { date, described, listName, oneOf, playerId, roomCode, text, upTo } from '../fields';
import { clue, language, personName, requestId, secret, shownText } from '../puzzle-fields';
import type { Routes } from '../route';

/** Behind a sign-in, the player is the caller, and may be left out. */
const player = v.optional(playerId);
const words = described(
  `1 to ${MAX_QUIZ_WORDS} objects, each with a "secret" and perhaps a "clue" of at most ${MAX_CLUE_LENGTH} characters`,
  v.pipe(v.array(v.strictObject({ secret, clue: v.optional(clue) })), v.minLength(1), v.maxLength(MAX_QUIZ_WORDS)),
);
const roomOnDate = v.strictObject({
  code: roomCode,
  player,
  date: v.optional(date("the last of a league's seven dates")),
});
const ROOM_PROBLEMS = ['room_not_found', 'player_not_found'] as const;

export const ROOMS_ROUTES = {
  createRoom: {
    method: 'POST',
    path: '/rooms',
    summary: 'Make a quiz of your own words, or a league that follows a daily',
    input: v.strictObject({
      player,
      title: v.optional(shownText(MAX_TITLE_LENGTH)),
      mode: v.optional(oneOf([...new Set([...CHALLENGE_MODES, ...DAILY_MODES])])),
      words: v.optional(words),
      language: v.optional(language),
      maxMisses: v.optional(upTo(MAX_MISSES)),
      list: v.optional(listName),
      requestId: v.optional(requestId),
    }),
    maxBodyBytes: MAX_ROOM_BODY_BYTES,
    example: { player: 'me', title: 'Week 3', words: [{ secret: 'February', clue: 'The second month' }] },
    answers: { 200: 'NewRoom', 201: 'NewRoom' },
    problems: ['player_not_found', 'too_many_rooms', 'invalid_secret', 'unknown_list', 'no_word_of_length'],
  },
  joinRoom: {
    method: 'POST',
    path: '/rooms/{code}/members',
    summary: 'Join a room under a name (safe to retry)',
    input: v.strictObject({ code: roomCode, player, name: personName }),
    example: { player: 'me', name: 'Row 3' },
    answers: { 200: 'Member', 201: 'Member' },
    problems: [...ROOM_PROBLEMS, 'room_closed', 'name_taken', 'room_full', 'too_many_rooms'],
  },
  getRoom: {
    method: 'GET',
    path: '/rooms/{code}',
    summary: 'Read a room, with as much of its table as the player may see',
    input: roomOnDate,
    answers: { 200: 'Room' },
    problems: ROOM_PROBLEMS,
  },
  getRoomCsv: {
    method: 'GET',
    path: '/rooms/{code}/results.csv',
    summary: "Read a room's table for a spreadsheet (host only)",
    input: roomOnDate,
    file: 'text/csv',
    problems: [...ROOM_PROBLEMS, 'not_host'],
  },
  updateRoom: {
    method: 'PATCH',
    path: '/rooms/{code}',
    query: ['player'],
    summary: 'Close a room to newcomers, or open it again (host only)',
    input: v.strictObject({ code: roomCode, player, open: described('true or false', v.boolean()) }),
    example: { open: false },
    answers: { 200: 'Room' },
    problems: [...ROOM_PROBLEMS, 'not_host'],
  },
  removeMember: {
    method: 'DELETE',
    path: '/rooms/{code}/members/{member}',
    summary: 'Remove a member as the host, or leave as that member',
    input: v.strictObject({ code: roomCode, member: text("the member's ID"), player }),
    answers: { 204: undefined },
    problems: [...ROOM_PROBLEMS, 'not_host', 'member_not_found'],
  },
  deleteRoom: {
    method: 'DELETE',
    path: '/rooms/{code}',
    summary: 'Delete a room with its words and names (host only)',
    input: v.strictObject({ code: roomCode, player }),
    answers: { 204: undefined },
    problems: [...ROOM_PROBLEMS, 'not_host'],
  },
} as const satisfies Routes;
