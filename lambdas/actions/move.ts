import { LRUCache } from 'lru-cache';
import { guessRequest, readRequest, turnRequest } from '../../shared/api/requests';
import { needsBucket, playMove } from '../../shared/games/engine';
import { turnOf, wasPlayed } from '../../shared/games/turns';
import type { Game, Move } from '../../shared/games/types';
import { MAX_STORED_GROUPS } from '../../shared/limits';
import { accept, type Outcome } from '../../shared/outcome';
import type { Request, Routes } from '../http/handler';
import { json, problem, type Reply } from '../http/reply';
import type { Ports, StoredGame } from '../ports';
import { answerOf } from './answer';
import { find } from './find';
import { expiryOf } from './lifetime';

/** Counted in characters of the games' answers. */
const REMEMBERED_SIZE = 4_000_000;

export function moveRoutes({ games, lists, system }: Ports): Routes {
  // The games that this instance last wrote. Another may have moved on since, so an entry can
  // only propose a write, which the condition then judges. It never decides a refusal.
  const lastWritten = new LRUCache<string, StoredGame>({ maxSize: REMEMBERED_SIZE });

  /** Gives no reply if another write came first. */
  async function tryMove(stored: StoredGame, move: Move, signal: AbortSignal): Promise<Outcome<Reply | undefined>> {
    const bucket = needsBucket(stored.game) ? await lists.bucket(stored.bucket as string, signal) : undefined;
    const played = playMove(stored.game, move, bucket, system.random);
    if (!played.ok) return played;
    const next = { ...stored, game: withStorableGroups(played.value), expiresAt: expiryOf('game', system) };
    lastWritten.delete(stored.id);
    if (!(await games.advance(next, turnOf(stored.game), signal))) return accept(undefined);
    const reply = json(200, answerOf(next));
    if (next.game.status === 'playing') lastWritten.set(next.id, next, { size: reply.body.length });
    return accept(reply);
  }

  async function makeMove({ id, signal }: Request, turn: number, move: Move): Promise<Reply> {
    const remembered = lastWritten.get(id);
    if (remembered && turnOf(remembered.game) === turn) {
      const tried = await tryMove(remembered, move, signal);
      if (tried.ok && tried.value) return tried.value;
    }
    // A failed write means that the turn has passed, perhaps by the SDK's own retry of that write.
    // The next read tells which, so this goes round at most twice.
    for (;;) {
      const found = await find(games, 'game', id, signal);
      if (!found.ok) return problem(found);
      const stored = found.value;
      if (wasPlayed(stored.game, turn, move)) return json(200, answerOf(stored));
      if (turn !== turnOf(stored.game)) {
        const detail = `The game is at turn ${turnOf(stored.game)}. Look at "game", then send a move for that turn.`;
        return problem({ code: 'stale_turn', detail }, answerOf(stored));
      }
      const tried = await tryMove(stored, move, signal);
      if (!tried.ok) return problem(tried, answerOf(stored));
      if (tried.value) return tried.value;
    }
  }

  function plainMove(kind: 'hint' | 'resign'): (request: Request) => Promise<Reply> {
    return async (request) => {
      const body = readRequest(turnRequest, request.body);
      return body.ok ? makeMove(request, body.value.turn, { kind }) : problem(body);
    };
  }

  return {
    async guess(request) {
      const body = readRequest(guessRequest, request.body);
      return body.ok ? makeMove(request, body.value.turn, { kind: 'guess', guess: body.value.guess }) : problem(body);
    },
    hint: plainMove('hint'),
    resign: plainMove('resign'),
  };
}

function withStorableGroups(game: Game): Game {
  if (!('debug' in game) || !game.debug || game.debug.groups.length <= MAX_STORED_GROUPS) return game;
  const { wordsLeft, groups } = game.debug;
  const groupsLeftOut = groups.length - MAX_STORED_GROUPS;
  return { ...game, debug: { wordsLeft, groups: groups.slice(groupsLeftOut), groupsLeftOut } };
}
