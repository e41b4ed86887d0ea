import { RefusalError } from '../api/refusal';
import type { GUESS_ROUTES } from '../api/routes/guess';
import type { GameAnswer } from '../api/types';
import { needsBucket, playMove, wasPlayed } from '../games/engine';
import type { Game, Move } from '../games/types';
import type { StoredGame } from '../items';
import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH, MAX_GAME_BYTES } from '../limits';
import { accept, type Outcome, refuse } from '../outcome';
import type { Ports } from '../ports';
import { lengthOf } from '../words/text';
import type { Actions, Done } from './action';
import { answerOf } from './answer';
import { expiryOf } from './expiry';
import { findGame } from './find';
import { bytesOf } from './item-size';
import { recordFinishedGame } from './player-record';
import { belongsToAnother } from './sign-in';

/** A mode that draws no word stores one only at the end, so room is kept for it, at four bytes a character. */
const WORD_AND_MEANING_BYTES = 4 * (MAX_ENTRY_LENGTH + MAX_CLUE_LENGTH);

export const guessActions: Actions<typeof GUESS_ROUTES> = {
  guess: (ports, { id, turn, guess }) => makeMove(ports, id, turn, { kind: 'guess', guess }),
  hint: (ports, { id, turn }) => makeMove(ports, id, turn, { kind: 'hint' }),
  resign: (ports, { id, turn }) => makeMove(ports, id, turn, { kind: 'resign' }),
};

/**
 * Plays one move with optimistic locking: `turn` is the version of the game that the caller last saw. The call is
 * idempotent, so repeating a move that was already stored returns the game and does not play it again.
 */
async function makeMove(ports: Ports, id: string, turn: number, move: Move): Promise<Done<GameAnswer>> {
  // A cached game saves a read, but it is stale if another Lambda instance has played since. The cache is therefore
  // trusted only when the conditional write succeeds, and never for a refusal.
  const cached = ports.gameCache.get(id);
  if (cached?.version === turn && !belongsToAnother(ports, cached)) {
    const played = await play(ports, cached, move);
    if (played.ok && (await save(ports, played.value))) return acknowledge(ports, played.value);
  }
  // A failed conditional write means that the turn was taken, by another request or by the SDK's retry of this write.
  // The next read shows which, so the loop runs at most twice.
  for (;;) {
    const stored = await findGame(ports, id);
    // The request that finished the game may have failed before it recorded the result, so the recording is retried.
    if (stored.game.status !== 'playing') await recordFinishedGame(ports, stored, { isRetry: true });
    if (wasPlayed(stored.game, turn, move)) return { value: await answerOf(ports, stored) };
    if (turn !== stored.version) {
      const detail = `The game is at turn ${stored.version}. Look at "game", then send a move for that turn.`;
      throw new RefusalError('stale_turn', detail, await answerOf(ports, stored));
    }
    const played = await play(ports, stored, move);
    if (!played.ok) throw new RefusalError(played.code, played.detail, await answerOf(ports, stored));
    if (await save(ports, played.value)) return acknowledge(ports, played.value);
  }
}

/** Returns the game's next version, and stores nothing. */
async function play({ lists, system }: Ports, stored: StoredGame, move: Move): Promise<Outcome<StoredGame>> {
  const bucket = stored.bucket && needsBucket(stored.game) ? await lists.bucket(stored.bucket) : undefined;
  const played = playMove(stored.game, move, bucket, system.random);
  if (!played.ok) return played;

  const game = played.value;
  // The old version is the turn just played, so it is also the index of the normalised guess.
  if (move.kind === 'guess' && !hasRoomFor(game.guesses[stored.version], stored.game)) {
    return refuse('invalid_guess', 'This game has no room for another whole word. Guess a letter.');
  }
  return accept({
    ...stored,
    game,
    version: stored.version + 1,
    // A quiz's games expire with the quiz.
    expiresAt: stored.room ? stored.expiresAt : Math.max(stored.expiresAt, expiryOf('game', system)),
    writtenAt: system.now(),
  });
}

/** Saves a game with a conditional write. Returns false if another write came first. */
function save({ store, gameCache }: Ports, next: StoredGame): Promise<boolean> {
  // The cached game is evicted first, because a write that fails or throws leaves the stored version unknown.
  gameCache.delete(next.id);
  return store.replace('game', next);
}

/** Answers a move that has been saved. A last move is counted first, so that a failure to count it is retried. */
async function acknowledge(ports: Ports, next: StoredGame): Promise<Done<GameAnswer>> {
  const { status, mode } = next.game;
  if (status === 'playing') ports.gameCache.set(next.id, next);
  else await recordFinishedGame(ports, next);
  const milestone = status === 'playing' ? undefined : { event: status, mode, list: next.list };
  return { value: await answerOf(ports, next), milestone };
}

/**
 * Checks that the item stays within its size limit. Only the game before the guess is measured, because otherwise a
 * refusal would reveal whether the guessed word was right.
 */
function hasRoomFor(guess: string, game: Game): boolean {
  const reservedBytes = game.word === undefined ? WORD_AND_MEANING_BYTES : 0;
  return lengthOf(guess) === 1 || bytesOf(game) + bytesOf(guess) + reservedBytes <= MAX_GAME_BYTES;
}
