// Judges players' statistics and puzzles' results against a recount of the stored games, with none of the backend's code.
import assert from 'node:assert/strict';

export const DAILY_MODES = ['classic', 'wicked', 'criss-cross'];
const SLICES = [
  [0, 2],
  [2, 5],
  [2, 5],
  [3, 6],
  [2, 6],
];

function scoreOf({ word, guesses }) {
  const points = (letter, at, slice) =>
    slice[at] === letter ? ('aeiou'.includes(letter) ? 14 : 12) : slice.includes(letter) ? 5 : 0;
  return guesses
    .slice(0, SLICES.length)
    .flatMap((guess, step) => [...guess].map((letter, at) => points(letter, at, word.slice(...SLICES[step]))))
    .reduce((sum, each) => sum + each, 0);
}

export const measureOf = (game) =>
  game.mode === 'criss-cross' ? scoreOf(game) : game.missed.length + game.hints.length;
export const pointsOf = (game) => (game.status === 'won' ? game.maxMisses - measureOf(game) : 0);
const repeated = (key, count) => Array(count).fill(key);

/** Each key must be counted at least as often as its acknowledged games, and at most as often as its stored ones. */
function checkCounts(what, counted, ends, keyOf) {
  for (const key of new Set([...counted, ...ends.map(keyOf)])) {
    const stored = ends.filter((end) => keyOf(end) === key);
    const [least, most] = [stored.filter((end) => end.isAcknowledged).length, stored.length];
    const count = counted.filter((each) => each === key).length;
    assert.ok(count >= least && count <= most, `${what} counts "${key}" ${count} times, not ${least} to ${most}`);
  }
}

function longestRun(ends) {
  const days = new Set(ends.map(({ start }) => Date.parse(start.daily) / 86_400_000));
  const runFrom = (day) => (days.has(day) ? 1 + runFrom(day + 1) : 0);
  return Math.max(0, ...[...days].map(runFrom));
}

export class Recount {
  /** For each game, the body of the start that first gave it. */
  starts = new Map();
  gameOfStart = new Map();
  acknowledged = new Set();
  players = [];
  challenges = [];
  /** By ID: `asked`, and then perhaps `done`. */
  deletions = new Map();

  sent({ route, target }) {
    if (route === 'deletion' && !this.deletions.has(target)) this.deletions.set(target, 'asked');
  }

  /** True if a request may be told that this player or challenge is not found. */
  mayBeGone({ target, body }, code) {
    return this.deletions.has(target ?? body?.[code.replace('_not_found', '')]);
  }

  answered({ route, move, target, body: sent }, status, body) {
    if (status >= 300) return;
    if (move && body.status !== 'playing') this.acknowledged.add(body.id);
    if (route === 'players') this.players.push(body.player);
    if (route === 'challenges') this.challenges.push(body);
    if (route === 'deletion') this.deletions.set(target, 'done');
    if (route !== 'games') return;
    const first = this.starts.get(body.id) ?? sent;
    this.starts.set(body.id, first);
    assert.equal(sent.player, first.player, "one player was given another's game");
    const puzzle =
      sent.player && (sent.daily ? sent.daily + sent.mode : sent.room ? sent.room + sent.round : sent.challenge);
    const key = puzzle ? sent.player + puzzle : sent.requestId;
    if (!key) return;
    assert.equal(this.gameOfStart.get(key) ?? body.id, body.id, 'two starts that must give one game gave two');
    this.gameOfStart.set(key, body.id);
  }

  /** `get` asks the backend, now that storage works. `lastStored` gives a game's item. Gives the ends that it compared. */
  async check(get, lastStored, dates) {
    const ends = [...this.starts]
      .map(([id, start]) => ({ ...lastStored(id), start, isAcknowledged: this.acknowledged.has(id) }))
      .filter(({ game }) => game.status !== 'playing');

    const getUnlessDeleted = async (id, path) => {
      const answer = await get(path);
      if (this.deletions.get(id) === 'done') assert.equal(answer.status, 404, 'what was deleted came back');
      else if (!this.deletions.has(id)) assert.equal(answer.code, undefined);
      return answer.code ? undefined : answer;
    };
    const gone = new Set();
    for (const id of this.players) {
      const player = await getUnlessDeleted(id, `/players/${id}`);
      if (!player) gone.add(id);
      else
        checkPlayer(
          player,
          ends.filter(({ start }) => start.player === id),
        );
    }
    for (const { challenge, key } of this.challenges) {
      const results = await getUnlessDeleted(challenge, `/challenges/${challenge}/results?key=${key}`);
      if (!results) continue;
      const own = ends.filter(({ start }) => start.challenge === challenge);
      checkResults(results, own);
      const rows = results.games.map(({ name, status, misses }) => `${name} ${status} ${misses}`);
      checkCounts(
        'A challenge',
        rows,
        own,
        ({ name, start, game }) => `${gone.has(start.player) ? undefined : name} ${game.status} ${measureOf(game)}`,
      );
    }
    for (const [date, mode] of dates.flatMap((date) => DAILY_MODES.map((mode) => [date, mode]))) {
      const own = ends.filter(({ start, game }) => start.daily === date && game.mode === mode);
      checkResults(await get(`/dailies/${date}/results?mode=${mode}`), own);
    }
    return ends;
  }
}

function checkPlayer({ modes, streaks }, ends) {
  const counted = Object.entries(modes).flatMap(([mode, { played, won }]) => [
    ...repeated(`${mode} won`, won),
    ...repeated(`${mode} lost`, played - won),
  ]);
  checkCounts('A player', counted, ends, ({ game }) => `${game.mode} ${game.status}`);
  for (const mode of DAILY_MODES) {
    const wins = ends.filter(({ start, game }) => start.daily && game.mode === mode && game.status === 'won');
    const best = streaks.find((streak) => streak.mode === mode)?.best ?? 0;
    const least = longestRun(wins.filter((end) => end.isAcknowledged));
    assert.ok(best >= least && best <= longestRun(wins), `a best streak of ${best} is not that of the games`);
  }
}

function checkResults({ played, won, misses, scores }, ends) {
  const wins = Object.entries(misses ?? scores).flatMap(([value, count]) => repeated(`won ${value}`, count));
  assert.equal(wins.length, won);
  checkCounts('A puzzle', [...wins, ...repeated('lost', played - won)], ends, ({ game }) =>
    game.status === 'won' ? `won ${measureOf(game)}` : 'lost',
  );
}
