import { pick, pickIndex } from '../../shared/random';
import { SLICE_LENGTHS } from './checker';
import { WORDS } from './lists';
import { DAILY_MODES } from './recount';
import { roomRequest } from './room-requests';

const MODES = ['classic', 'wicked', 'nemesis', 'criss-cross'];

/** Makes up requests. Players share games, but not what they know of them. */
export function createPlayer(random, lobby) {
  const turns = new Map();
  let last;

  function newGame() {
    const chance = random();
    if (chance < 0.1) return { route: 'challenges', path: '/challenges', body: { secret: pick(WORDS, random) } };
    if (chance < 0.15 || lobby.players.length === 0) return { route: 'players', path: '/players', body: {} };
    let body = { mode: pick(MODES, random), length: 6 };
    if (body.mode !== 'criss-cross') body.maxMisses = pick([2, 6, 12], random);
    if (body.mode === 'wicked') body.debug = random() < 0.5;
    if (body.mode === 'wicked' && chance > 0.8) body = { ...body, level: 'easy', length: undefined };
    if (chance < 0.45) body = { daily: pick(lobby.dates, random), mode: pick(['classic', ...DAILY_MODES], random) };
    else if (chance < 0.6 && lobby.challenges.length > 0)
      body = { challenge: pick(lobby.challenges, random).challenge };
    const puzzle = (body.daily || body.challenge) && JSON.stringify(body);
    if (body.challenge && random() < 0.8) body.name = `Pupil ${pickIndex(5, random)}`;
    if (random() < 0.7) body.player = pick(lobby.players, random);
    if (random() < 0.5) body.requestId = `00000000-0000-4000-8000-${String(pickIndex(1e12, random)).padStart(12, '0')}`;
    return { route: 'games', path: '/games', body, puzzle };
  }

  /** Reads a player or some results or, now and then, deletes a player or a challenge. */
  function lookAround() {
    const { challenge, key } = pick(lobby.challenges, random) ?? {};
    const target = (random() < 0.5 && challenge) || pick(lobby.players, random);
    if (!target || random() < 0.2) return { route: 'results', path: `/dailies/${pick(lobby.dates, random)}/results` };
    const [path, query] = target === challenge ? [`/challenges/${target}`, `?key=${key}`] : [`/players/${target}`, ''];
    // A stray copy of the very write that made it would make it again, so a deletion waits for those.
    if (random() < 0.15 && !lobby.isBeingWritten(target))
      return { route: 'deletion', method: 'DELETE', target, path: path + query };
    return { route: query ? 'results' : 'player', target, path: query ? `${path}/results${query}` : path };
  }

  function guessFor({ id, mode }, turn) {
    const chance = random();
    if (chance < 0.05) return pick(['', '7', 'zz9'], random);
    // Some know the word, or too few games would be won for a streak.
    const word = (random() < 0.5 && lobby.wordOf(id)) || pick(WORDS, random);
    const guess =
      mode === 'criss-cross' ? word.slice(0, SLICE_LENGTHS[turn]) : chance < 0.2 ? word : pick(word, random);
    return random() < 0.2 ? ` ${guess.toUpperCase()}` : guess;
  }

  function request() {
    const chance = random();
    if (last && chance < 0.15) return last;
    if (lobby.games.length === 0 || chance < 0.21) return newGame();
    if (lobby.players.length > 0 && random() < 0.3) return roomRequest(random, lobby);
    if (chance > 0.98) return lookAround();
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
      return last;
    },
    learn(body) {
      const view = body.game ?? body;
      if (body.key) lobby.challenges.push(body);
      if (body.player) lobby.players.push(body.player);
      if (last.route === 'rooms' && body.room)
        lobby.rooms.push({
          room: body.room,
          host: last.body.player,
          mode: last.body.mode,
          isQuiz: Boolean(last.body.words),
          members: [],
        });
      if (last.route === 'join' && body.member)
        lobby.rooms.find(({ room }) => room === last.room).members.push({ ...body, player: last.player });
      if (!view.id) return;
      if (!turns.has(view.id) && view.turn === 0 && !lobby.games.some(({ id }) => id === view.id))
        lobby.games.push(view);
      turns.set(view.id, view.turn);
      // A finished game lingers a little, so that late moves and reviews meet it.
      if (view.status !== 'playing' && random() < 0.3) lobby.games = lobby.games.filter(({ id }) => id !== view.id);
    },
  };
}
