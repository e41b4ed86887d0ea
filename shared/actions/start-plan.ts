// A start is planned before its game is written, so that a request that must be refused changes nothing.
import { onlyFields } from '../api/input';
import type { ProblemCode } from '../api/problems';
import type { Input } from '../api/types';
import { drawPool } from '../games/pool';
import { DAILY_MODES, DEFAULT_MODE, RULES } from '../games/registry';
import { startWithWord } from '../games/start';
import type { Deck, Puzzle, StoredPlayer, Ticket } from '../items';
import { accept, type Outcome, refuse } from '../outcome';
import type { Ports } from '../ports';
import { pickIndex } from '../random';
import { DEFAULT_LIST } from '../words/catalogue';
import { dailyPuzzle } from './daily';
import { dealtPosition, deckKey } from './deck';
import { expiryOf } from './expiry';
import { findChallenge } from './find';
import { puzzleGameIds } from './game-ids';
import { findList } from './lists';
import { findRoom, isMember, memberIdOf, quizGameId, roomNotFound, roundItemIds } from './rooms/room';

/** These fields of the input say which puzzle to play. */
type StartRequest = Omit<Input<'startGame'>, 'player' | 'requestId'>;

export interface StartPlan {
  /** A player has one game of a shared puzzle. It may be stored under any of these IDs, and a new one gets the first. */
  readonly gameIds?: readonly string[];
  /** This key is set if the game draws its word from its player's deck. */
  readonly deckKey?: string;
  /** This expiry replaces a game's usual one. */
  readonly expiresAt?: number;
  puzzleFor(registered?: { ticket: Ticket; deck?: Deck }): Promise<Outcome<Puzzle, ProblemCode>>;
}

type Planned = Promise<Outcome<StartPlan, ProblemCode>>;

export async function planStart(ports: Ports, request: StartRequest, player?: StoredPlayer): Planned {
  if (request.challenge !== undefined) return planChallenge(ports, request, request.challenge, player);
  if (request.name !== undefined) return refuse('invalid_request', 'Remove "name": it goes only with "challenge".');
  if (request.room !== undefined) return planRound(ports, request, request.room, player);
  if (request.round !== undefined) return refuse('invalid_request', 'Remove "round": it goes only with "room".');
  if (request.daily !== undefined) return planDaily(ports, request, request.daily, player);
  return planDraw(ports, request);
}

async function planChallenge(ports: Ports, request: StartRequest, challenge: string, player?: StoredPlayer): Planned {
  const fieldCheck = onlyFields(request, ['challenge', 'name'], 'with "challenge"');
  const found = fieldCheck.ok ? await findChallenge(ports, challenge) : fieldCheck;
  if (!found.ok) return found;
  const { game, expiresAt } = found.value;
  return accept({
    gameIds: player && (await puzzleGameIds(ports, player.id))({ mode: game.mode, challenge }),
    // A player's game must last as long as the challenge, or the player could start it a second time.
    expiresAt: player && Math.max(expiresAt, expiryOf('game', ports.system)),
    puzzleFor: async () => accept({ game, challenge }),
  });
}

async function planRound(ports: Ports, request: StartRequest, code: string, player?: StoredPlayer): Planned {
  const { round } = request;
  const fieldCheck = onlyFields(request, ['room', 'round'], 'with "room"');
  if (!fieldCheck.ok) return fieldCheck;
  if (!player || !round) return refuse('invalid_request', 'With "room", give "round" and "player" too.');
  const found = await findRoom(ports, code);
  if (!found.ok) return found;
  const room = found.value;
  if (!room.rounds) return refuse('invalid_request', 'This room is a league. Start its daily in the usual way.');
  if (round > room.rounds) return refuse('invalid_request', `"round" must be from 1 to ${room.rounds} in this quiz.`);
  const member = memberIdOf(room, player.id, ports.system);
  if (!isMember(room, member)) return refuse('not_member', 'Join the room before you play its words.');
  const word = await ports.store.read('round', roundItemIds(room)[round - 1]);
  if (!word) return roomNotFound();
  return accept({
    gameIds: [quizGameId(room, member, round, ports.system)],
    expiresAt: room.expiresAt,
    puzzleFor: async () => accept({ game: word.game, room: room.id, round }),
  });
}

async function planDaily(ports: Ports, request: StartRequest, date: string, player?: StoredPlayer): Planned {
  const { list = DEFAULT_LIST } = request;
  const mode = DAILY_MODES.find((each) => each === (request.mode ?? DEFAULT_MODE));
  if (!mode) return refuse('invalid_request', `With "daily", "mode" must be one of ${DAILY_MODES.join(', ')}.`);
  const fieldCheck = onlyFields(request, ['daily', 'mode', 'list'], 'with "daily"');
  const puzzle = fieldCheck.ok ? await dailyPuzzle(ports, { date, mode, list }) : fieldCheck;
  if (!puzzle.ok) return puzzle;
  const { game, bucket } = puzzle.value;
  return accept({
    gameIds: player && (await puzzleGameIds(ports, player.id))({ mode, list, daily: date }),
    puzzleFor: async () => accept({ game, list, bucket, daily: date }),
  });
}

async function planDraw(ports: Ports, request: StartRequest): Planned {
  const { lists, system } = ports;
  const { mode = DEFAULT_MODE, list = DEFAULT_LIST, length, level, difficulty } = request;
  const settings = { ...request, mode };
  const fieldCheck = onlyFields(request, ['mode', 'list', ...RULES[mode].options], `in ${mode}`);
  const listed = fieldCheck.ok ? await findList(ports, list) : fieldCheck;
  const pool = listed.ok ? drawPool(listed.value, settings) : listed;
  if (!pool.ok) return pool;
  const { size, at } = pool.value;
  const key = RULES[mode].drawsWord ? deckKey([mode, list, length, level, difficulty], system) : undefined;
  return accept({
    deckKey: key,
    async puzzleFor(registered) {
      const position =
        key && registered?.deck?.key === key
          ? dealtPosition(registered.deck, registered.ticket.number, size, system)
          : pickIndex(size, system.random);
      const { bucketId, wordIn } = at(position);
      const game = startWithWord(settings, await lists.bucket(bucketId), wordIn);
      return accept({ game, list, bucket: bucketId });
    },
  });
}
