import { pick } from '../../shared/random';
import { SLICE_LENGTHS } from './checker';
import { WORDS } from './lists';

const MODES = ['classic', 'wicked', 'nemesis', 'criss-cross'];

/** Makes up requests. Players share games, but not what they know of them. */
export function createPlayer(random, lobby) {
  const turns = new Map();
  let last;

  function newGame() {
    const chance = random();
    if (chance < 0.1) return { route: 'challenges', path: '/challenges', body: { secret: pick(WORDS, random) } };
    let body = { mode: pick(MODES, random), length: 6 };
    if (body.mode !== 'criss-cross') body.maxMisses = pick([2, 6, 12], random);
    if (body.mode === 'wicked') body.debug = random() < 0.5;
    if (chance < 0.25)
      return { route: 'games', path: '/games', body: { daily: pick(lobby.dates, random) }, isShared: true };
    if (chance < 0.35 && lobby.challenges.length > 0) body = { challenge: pick(lobby.challenges, random) };
    return { route: 'games', path: '/games', body, isShared: 'challenge' in body };
  }

  function guessFor({ mode }, turn) {
    const chance = random();
    if (chance < 0.05) return pick(['', '7', 'zz9'], random);
    const word = pick(WORDS, random);
    const guess =
      mode === 'criss-cross' ? word.slice(0, SLICE_LENGTHS[turn]) : chance < 0.2 ? word : pick(word, random);
    return random() < 0.2 ? ` ${guess.toUpperCase()}` : guess;
  }

  function request() {
    const chance = random();
    if (last && chance < 0.15) return last;
    if (lobby.games.length === 0 || chance < 0.19) return newGame();
    const game = pick(lobby.games, random);
    const { id } = game;
    if (chance < 0.27) return { id, route: 'state', path: `/games/${id}` };
    if (chance < 0.3) return { id, route: 'review', path: `/games/${id}/review` };
    const route = chance < 0.31 ? 'resignation' : chance < 0.38 ? 'hints' : 'guesses';
    const turn = (turns.get(id) ?? 0) + (random() < 0.03 ? 1 : 0);
    const body = route === 'guesses' ? { turn, guess: guessFor(game, turn) } : { turn };
    return { id, route, path: `/games/${id}/${route}`, body, move: { route, ...body } };
  }

  return {
    next() {
      last = request();
      return { ...last, puzzle: last.isShared && JSON.stringify(last.body) };
    },
    learn(body) {
      const view = body.game ?? body;
      if (body.challenge) lobby.challenges.push(body.challenge);
      if (!view.id) return;
      if (!turns.has(view.id) && view.turn === 0 && !lobby.games.some(({ id }) => id === view.id))
        lobby.games.push(view);
      turns.set(view.id, view.turn);
      // A finished game lingers a little, so that late moves and reviews meet it.
      if (view.status !== 'playing' && random() < 0.3) lobby.games = lobby.games.filter(({ id }) => id !== view.id);
    },
  };
}
