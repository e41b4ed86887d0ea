// A start is planned before its game is written, so that a request that must be refused changes nothing.

import { invalidRequest, onlyFields, orThrow, RefusalError } from '../api/refusal';
import type { Input } from '../api/types';
import { drawPool } from '../games/pool';
import { DAILY_MODES, DEFAULT_MODE, RULES } from '../games/registry';
import { startWithWord } from '../games/start';
import type { Deck, Puzzle, StoredPlayer, Ticket } from '../items';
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

/** The rest of a start's input says which puzzle to play. */
type StartRequest = Omit<Input<'startGame'>, 'player' | 'requestId'>;

export interface StartPlan {
  /** A player has one game of a shared puzzle. It may be stored under any of these IDs, and a new one gets the first. */
  readonly gameIds?: readonly string[];
  /** The key is set if the game draws its word from its player's deck. */
  readonly deckKey?: string;
  /** An expiry that is given here replaces a game's usual one. */
  readonly expiresAt?: number;
  puzzleFor(registered?: { ticket: Ticket; deck?: Deck }): Promise<Puzzle>;
}

type Planned = Promise<StartPlan>;

export async function planStart(ports: Ports, request: StartRequest, player?: StoredPlayer): Planned {
  if (request.challenge !== undefined) return planChallenge(ports, request, request.challenge, player);
  if (request.name !== undefined) throw invalidRequest('Remove "name": it goes only with "challenge".');
  if (request.room !== undefined) return planRound(ports, request, request.room, player);
  if (request.round !== undefined) throw invalidRequest('Remove "round": it goes only with "room".');
  if (request.daily !== undefined) return planDaily(ports, request, request.daily, player);
  return planDraw(ports, request);
}

async function planChallenge(ports: Ports, request: StartRequest, challenge: string, player?: StoredPlayer): Planned {
  onlyFields(request, ['challenge', 'name'], 'with "challenge"');
  const { game, expiresAt } = await findChallenge(ports, challenge);
  return {
    gameIds: player && (await puzzleGameIds(ports, player.id, { mode: game.mode, challenge })),
    // A player's game must last as long as the challenge, or the player could start it a second time.
    expiresAt: player && Math.max(expiresAt, expiryOf('game', ports.system)),
    puzzleFor: async () => ({ game, challenge }),
  };
}

async function planRound(ports: Ports, request: StartRequest, code: string, player?: StoredPlayer): Planned {
  const { round } = request;
  onlyFields(request, ['room', 'round'], 'with "room"');
  if (!player || !round) throw invalidRequest('With "room", give "round" and "player" too.');
  const room = await findRoom(ports, code);
  if (!room.rounds) throw invalidRequest('This room is a league. Start its daily in the usual way.');
  if (round > room.rounds) throw invalidRequest(`"round" must be from 1 to ${room.rounds} in this quiz.`);
  const member = memberIdOf(room, player.id, ports.system);
  if (!isMember(room, member)) throw new RefusalError('not_member', 'Join the room before you play its words.');
  const word = await ports.store.read('round', roundItemIds(room)[round - 1]);
  if (!word) throw roomNotFound();
  return {
    gameIds: [quizGameId(room, member, round, ports.system)],
    expiresAt: room.expiresAt,
    puzzleFor: async () => ({ game: word.game, room: room.id, round }),
  };
}

async function planDaily(ports: Ports, request: StartRequest, date: string, player?: StoredPlayer): Planned {
  const { list = DEFAULT_LIST } = request;
  const mode = DAILY_MODES.find((each) => each === (request.mode ?? DEFAULT_MODE));
  if (!mode) throw invalidRequest(`With "daily", "mode" must be one of ${DAILY_MODES.join(', ')}.`);
  onlyFields(request, ['daily', 'mode', 'list'], 'with "daily"');
  const { game, bucket } = await dailyPuzzle(ports, { date, mode, list });
  return {
    gameIds: player && (await puzzleGameIds(ports, player.id, { mode, list, daily: date })),
    puzzleFor: async () => ({ game, list, bucket, daily: date }),
  };
}

async function planDraw(ports: Ports, request: StartRequest): Planned {
  const { lists, system } = ports;
  const { mode = DEFAULT_MODE, list = DEFAULT_LIST, length, level, difficulty } = request;
  const settings = { ...request, mode };
  onlyFields(request, ['mode', 'list', ...RULES[mode].options], `in ${mode}`);
  const { size, at } = orThrow(drawPool(await findList(ports, list), settings));
  const key = RULES[mode].drawsWord ? deckKey([mode, list, length, level, difficulty], system) : undefined;
  return {
    deckKey: key,
    async puzzleFor(registered) {
      const position =
        key && registered?.deck?.key === key
          ? dealtPosition(registered.deck, registered.ticket.number, size, system)
          : pickIndex(size, system.random);
      const { bucketId, wordIn } = at(position);
      const game = startWithWord(settings, await lists.bucket(bucketId), wordIn);
      return { game, list, bucket: bucketId };
    },
  };
}
