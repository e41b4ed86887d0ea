// Each export is a response schema, and appears in the OpenAPI document under the same name. No Lambda loads this file.
import * as v from 'valibot';
import { reviewFields } from '../games/fields';
import { MODES } from '../games/registry';
import type * as engine from '../games/types';
import { count, counts, mode, origin, SCHEMA_TOOLS, status, texts, timestamp } from './answer-fields';
import { described } from './fields';
import type { GameAnswer } from './game-answer';
import { GAME_SCHEMAS } from './game-schemas';
import { PROBLEMS, type ProblemCode } from './problems';

type SchemaOf<Value> = v.GenericSchema<unknown, Value>;

export const Game = v.variant('mode', Object.values(GAME_SCHEMAS)) as v.GenericSchema as SchemaOf<GameAnswer>;

export const Lists = v.strictObject({
  lists: v.array(
    v.strictObject({
      name: v.string(),
      language: v.string(),
      topic: v.optional(described('Only a built-in topic list has one.', v.string())),
      alphabet: v.string(),
      lengths: described('The number of entries of each length.', counts),
      crissCrossLengths: described('The same, for the words that Criss-Cross can play.', counts),
    }),
  ),
});

export const Challenge = v.strictObject({
  challenge: v.string(),
  key: described("The setter's alone. It shows the players' names, and deletes the challenge.", v.string()),
  expiresAt: timestamp,
});

export const NewPlayer = v.strictObject({
  player: described('The only key to the player.', v.string()),
  expiresAt: timestamp,
});

const winsByMisses = described('Hangman: the games won, by chances spent.', counts);
const roomKind = v.picklist(['quiz', 'league']);
/** A Hangman game is measured by the chances spent, and a Criss-Cross game by its score. */
const measures = { misses: v.optional(count), score: v.optional(count) };

export const Player = v.strictObject({
  modes: described(
    'Finished games only.',
    v.partial(
      v.strictObject(
        v.entriesFromList(MODES, v.strictObject({ played: count, won: count, misses: v.optional(winsByMisses) })),
      ),
    ),
  ),
  streaks: v.array(v.strictObject({ mode, list: v.string(), current: count, best: count })),
  dailies: described(
    'The dailies of `date` that the player has finished.',
    v.array(v.strictObject({ mode, list: v.string(), status })),
  ),
  games: described(
    'Those in progress and the latest finished ones, newest first.',
    v.array(v.strictObject({ id: v.string(), mode, ...origin, status })),
  ),
  rooms: v.array(
    v.strictObject({
      room: v.string(),
      title: v.optional(v.string()),
      kind: roomKind,
      mode,
      list: v.optional(v.string()),
      isHost: v.boolean(),
    }),
  ),
  expiresAt: timestamp,
});

export const DailyHistory = v.strictObject({
  dailies: described(
    'The dates that the player has started, the newest first.',
    v.array(v.strictObject({ date: v.string(), game: v.string(), status, ...measures, par: v.optional(count) })),
  ),
});

export const NewRoom = v.strictObject({ room: described("The room's code.", v.string()), expiresAt: timestamp });

export const Member = v.strictObject({ member: described('A public ID.', v.string()), name: v.string() });

const tableCell = v.strictObject({
  status,
  ...measures,
  points: v.optional(described('Hangman: the chances that were left if the game was won, and otherwise 0.', count)),
  hints: v.optional(count),
  resigned: v.optional(v.literal(true)),
  missed: v.optional(described("The wrong guesses, for a quiz's host only.", texts)),
});

const tableRow = v.strictObject({
  member: v.string(),
  name: v.optional(described('Absent if the member has left.', v.string())),
  rank: v.optional(described("Absent from the row that a quiz's member sees.", count)),
  won: count,
  ...measures,
  points: v.optional(described("Hangman: the sum of the games' points.", count)),
  games: described(
    'One place for each round or date, which is null if it was not started.',
    v.array(v.nullable(tableCell)),
  ),
});

export const Room = v.strictObject({
  room: v.string(),
  title: v.optional(v.string()),
  kind: roomKind,
  mode,
  open: v.boolean(),
  expiresAt: timestamp,
  rounds: v.optional(described("The number of a quiz's words.", count)),
  list: v.optional(v.string()),
  dates: v.optional(described("A league's seven dates, the oldest first.", texts)),
  isHost: v.optional(described('There if the player is the host.', v.literal(true))),
  member: v.optional(described("The player's own member ID, if they have joined.", v.string())),
  words: v.optional(
    described("For a quiz's host only.", v.array(v.strictObject({ secret: v.string(), clue: v.optional(v.string()) }))),
  ),
  members: v.optional(described('The rows that the player may see, by rank.', v.array(tableRow))),
});

export const Results = v.strictObject({
  played: count,
  won: count,
  misses: v.optional(winsByMisses),
  scores: v.optional(described('Criss-Cross: the games won, by score.', counts)),
  full: v.optional(described('So many have played that further games may not be counted, or listed.', v.boolean())),
  games: v.optional(
    described(
      "With a challenge's key: its first games to end, in that order.",
      v.array(
        v.strictObject({
          name: v.optional(v.string()),
          status,
          ...measures,
          finishedAt: timestamp,
        }),
      ),
    ),
  ),
});

export const Review: SchemaOf<engine.Review> = v.strictObject({
  mode,
  status,
  word: v.string(),
  spelling: v.optional(v.string()),
  meaning: v.optional(v.string()),
  ...reviewFields(SCHEMA_TOOLS),
});

export const Problem = v.strictObject({
  status: count,
  title: v.string(),
  detail: described('What to change.', v.string()),
  code: v.picklist(Object.keys(PROBLEMS) as ProblemCode[]),
  game: v.optional(Game),
});
