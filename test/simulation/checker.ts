// Judges every commit and every answer by the API's documented rules, with none of the engine's code.
import assert from 'node:assert/strict';
import { agrees, groupsOf } from '../support/string-rules';
import { ANY_WORD, WORDS } from './lists';
import { Recount } from './recount';
import { RoomChecker } from './room-checker';

export const SLICE_LENGTHS = [2, 3, 3, 3, 4, 6];

const turnOf = (game) => game.guesses.length + (game.resigned ? 1 : 0);
const chancesOf = (game) => game.maxMisses - game.missed.length - game.hints.length;

/** The keys that a Wicked daily or easy Wicked gives count as guessed. */
const withGiven = (game) => ({ ...game, guesses: [...(game.opening?.given ?? []), ...game.guesses] });

/** A stored game has no list of its misses, so they are worked out here too. */
export function withMisses(game) {
  if (game.mode === 'criss-cross') return game;
  const hits = (guess) => (guess.length === 1 ? game.pattern.includes(guess) : guess === game.pattern);
  return { ...game, missed: game.guesses.filter((guess) => !hits(guess)) };
}

function movePlayedAt(game, turn) {
  if (turn === game.guesses.length && game.resigned) return 'resignation';
  const guess = game.guesses[turn];
  return game.hints?.includes(guess) ? 'hints' : `guesses:${guess}`;
}

function nameOf({ route, guess }) {
  return route === 'guesses' ? `guesses:${guess.trim().toLowerCase()}` : route;
}

/** `retry`, `play`, or the code of the refusal. */
function verdict(game, move) {
  if (move.turn < turnOf(game) && movePlayedAt(game, move.turn) === nameOf(move)) return 'retry';
  if (move.turn !== turnOf(game)) return 'stale_turn';
  if (game.status !== 'playing') return 'game_over';
  const isCrissCross = game.mode === 'criss-cross';
  if (move.route === 'resignation') return 'play';
  if (move.route === 'hints')
    return isCrissCross || game.opening?.par !== undefined || chancesOf(game) === 1 ? 'no_hint' : 'play';
  const guess = move.guess.trim().toLowerCase();
  const lengths = isCrissCross ? [SLICE_LENGTHS[move.turn]] : [1, 6];
  if (!/^[a-z]+$/.test(guess) || !lengths.includes(guess.length)) return 'invalid_guess';
  return !isCrissCross && withGiven(game).guesses.includes(guess) ? 'already_guessed' : 'play';
}

function checkHangmanStep(before, game) {
  const fitting = WORDS.filter((word) => agrees(word, withGiven(game)));
  assert.ok(game.word ? fitting.includes(game.word) : fitting.length > 0, 'no word agrees with the answers');
  const isLost = game.resigned || chancesOf(game) === 0;
  assert.equal(game.status, !game.pattern.includes('_') ? 'won' : isLost ? 'lost' : 'playing');
  if (game.mode === 'wicked' && /^guesses:.$/.test(movePlayedAt(game, turnOf(before)))) {
    const candidates = WORDS.filter((word) => agrees(word, withGiven(before)));
    assert.equal(
      game.pattern,
      groupsOf(candidates, withGiven(game).guesses).at(-1).pattern,
      'Wicked kept the wrong group',
    );
  }
}

export class Checker {
  /** For each game, every state that was ever stored. */
  histories = new Map();
  movesSent = new Map();
  wordOfPuzzle = new Map();

  recount = new Recount();
  rooms = new RoomChecker();

  committed(item) {
    assert.ok(Buffer.byteLength(JSON.stringify(item)) <= 4096, 'an item passed 4 KB');
    if (!item.game || item.isDeleted || item.pk.startsWith('round#')) return;
    const { pk } = item;
    const game = withMisses(item.game);
    const history = this.histories.get(pk) ?? [];
    assert.equal(
      turnOf(game),
      history.length,
      `${pk} was stored at turn ${turnOf(game)} after turn ${history.length - 1}`,
    );
    const before = history.at(-1);
    this.histories.set(pk, [...history, game]);
    if (!before) return;
    const turn = turnOf(before);
    assert.deepEqual(game.guesses.slice(0, turn), before.guesses, 'an earlier move changed');
    const sent = this.movesSent
      .get(pk)
      .filter((move) => move.turn === turn && nameOf(move) === movePlayedAt(game, turn));
    assert.ok(
      sent.some((move) => verdict(before, move) === 'play'),
      'a move was stored that was never sent, or is not legal',
    );
    if (before.word) assert.equal(game.word, before.word, 'the word changed');
    if (game.mode !== 'criss-cross') checkHangmanStep(before, game);
  }

  /** Call it as a request leaves. It gives the function that judges the answer. */
  sent(request) {
    const { id, move, route, puzzle } = request;
    this.recount.sent(request);
    this.rooms.sent(request);
    const pk = `game#${id}`;
    const firstState = id && this.histories.get(pk).length - 1;
    if (move) this.movesSent.set(pk, [...(this.movesSent.get(pk) ?? []), move]);

    return (status, body, wasFaulted) => {
      assert.equal(
        status === 503,
        wasFaulted,
        `${status} ${body.code}, though storage ${wasFaulted ? 'failed' : 'worked'}`,
      );
      if (body.code) assert.doesNotMatch(body.title + (body.code === 'already_guessed' ? '' : body.detail), ANY_WORD);
      if (status === 503) return;
      this.recount.answered(request, status, body);
      if (route !== 'players')
        assert.ok(
          !this.recount.players.some((player) => JSON.stringify(body).includes(player)),
          "the answer holds a player's ID",
        );
      if (request.room || route === 'rooms') this.rooms.answered(request, body);
      if (request.path.startsWith('/rooms') || (request.room && body.code)) return;
      const view = body.game ?? body;
      if (view.id) this.checkView(view, id ? firstState : 0, puzzle);
      // The answer must be right for some state that the game was in while the request was under way.
      const states = id ? this.histories.get(pk).slice(firstState) : [];
      if (move) {
        const verdicts = states.map((game) => verdict(game, move));
        assert.ok(
          verdicts.includes(body.code ?? 'retry'),
          `${JSON.stringify(move)} got ${body.code ?? 200}, not ${verdicts}`,
        );
        assert.ok(body.code || view.turn > move.turn, 'the answer does not show the move');
      } else if (route === 'review') {
        assert.ok(
          states.some((game) => (game.status === 'playing') === (body.code === 'game_not_over')),
          'review out of time',
        );
      } else
        assert.ok(
          status < 300 || (status === 404 && this.recount.mayBeGone(request, body.code)),
          `${route} got ${body.code}`,
        );
    };
  }

  checkView(view, firstState, puzzle) {
    const game = this.histories.get(`game#${view.id}`)?.[view.turn];
    assert.ok(game && view.turn >= firstState, 'the answer shows a state that is old, or was never stored');
    assert.deepEqual([view.status, view.pattern, view.missed], [game.status, game.pattern, game.missed]);
    if (view.status === 'playing') {
      assert.equal(view.word, undefined);
      assert.ok(!game.word || !JSON.stringify(view).includes(game.word), 'the answer holds the word');
    }
    const mayShowWords = view.daily && view.mode === 'wicked' && view.status === 'playing';
    if (mayShowWords)
      assert.deepEqual(
        view.candidates,
        WORDS.filter((word) => agrees(word, withGiven(game))).sort(),
        'wrong candidates',
      );
    else {
      // A finished game names its word, and any other word in a view must be one that was guessed.
      const known = [view.word, ...game.guesses];
      const shown = JSON.stringify({ ...view, debug: undefined }).match(new RegExp(ANY_WORD, 'g')) ?? [];
      assert.ok(
        shown.every((word) => known.includes(word)),
        'the answer shows a candidate',
      );
    }
    if (!puzzle) return;
    const identity = game.opening?.pattern ?? game.word;
    if (!this.wordOfPuzzle.has(puzzle)) this.wordOfPuzzle.set(puzzle, identity);
    assert.equal(identity, this.wordOfPuzzle.get(puzzle), 'two players of one puzzle got different words');
  }

  logged(line) {
    assert.doesNotMatch(line, ANY_WORD);
    assert.doesNotMatch(line, /\d{22}|(?<![\w-])[\w-]{22}(?![\w-])|Pupil/);
  }
}
