import './no-preact';
import { EXAMPLE } from '../../clients/web/boards/criss-cross-lesson';
import { MODE_NAMES, MODES } from '../../clients/web/modes';
import { addressOf, placeAt } from '../../clients/web/store/address';
import { requestFor } from '../../clients/web/store/choice';
import { oldStreakOn, standingOf } from '../../clients/web/store/daily';
import { isInProgress } from '../../clients/web/store/moves';
import { streakOf } from '../../clients/web/store/progress';
import { computeValueForGuess } from '../../shared';
import { RULES } from '../../shared/games/registry';
import RELEASED from '../fixtures/page-1/local-storage.json';
import {
  DAY,
  failure,
  pretendBrowser,
  pretendInternet,
  pretendStorage,
  settle,
  tabPlaying,
  winDaily,
} from './pretend-browser';

let internet;
let browser;

beforeEach(() => {
  internet = pretendInternet();
  browser = pretendBrowser(internet);
});

const tabWith = (choice, where = browser) => tabPlaying(where, choice);
const truthOf = async ({ id }) => (await internet.server.resume(id)).state;
const unplayedOf = (tab) => tab.saved.unplayed.map(({ move, why }) => `${move.guess}: ${why.code}`);
const streakIn = ({ game, state }) => streakOf(state, game.mode, game.list);

describe('no game is lost', () => {
  test('another mode, the daily and a challenge each get an address, and Back returns through them', async () => {
    const tab = await tabWith();
    await tab.guess('c');
    const { id } = tab.game;
    expect(tab.address).toBe(`#game=${id}`);
    await tab.do('switchMode', 'classic');
    expect(tab.game.id).toBe(id);

    await tab.do('switchMode', 'wicked');
    await tab.do('openDaily', 'classic');
    expect(tab.address).toBe('#daily=2027-01-04&mode=classic&list=one');
    const { challenge } = await internet.server.createChallenge({ secret: 'hello' });
    await (await tab.follow(`#challenge=${challenge}`)).do('acceptChallenge', '');
    expect(tab.address).toBe(`#challenge=${challenge}`);
    expect(tab.state.saved.games.filter(isInProgress)).toHaveLength(4);

    expect((await tab.back()).game.daily).toBe('2027-01-04');
    expect((await tab.back()).game.mode).toBe('wicked');
    expect((await tab.back()).game).toMatchObject({ id, guesses: ['c'] });
  });

  test('two tabs each keep their own game through a reload, and the bare address opens the latest', async () => {
    const [one, other] = [await tabWith(), await tabWith({ mode: 'wicked' })];
    const ids = [one.game.id, other.game.id];
    expect([(await one.reload()).game.id, (await other.reload()).game.id]).toEqual(ids);
    expect((await browser.openTab()).game.id).toBe(ids[1]);
  });

  test('a start whose answer was lost gives the same game after a reload', async () => {
    const tab = await tabWith();
    let lost;
    internet.carry = async (_name, perform) => {
      lost = await perform();
      throw failure('timeout');
    };
    await tab.do('switchMode', 'wicked');
    internet.fail();
    expect((await tab.reload()).game.id).toBe(lost.id);
  });

  test('a game goes on in a browser that refuses storage', async () => {
    const refuse = () => {
      throw new Error('Full');
    };
    const tab = await tabWith({}, pretendBrowser(internet, { storage: { ...pretendStorage(), setItem: refuse } }));
    await tab.guess('c', 'r');
    expect((await tab.reload()).game.pattern).toBe('cr______');
  });

  test('expired games are cleared away, and those of a month are not', async () => {
    await tabWith();
    internet.time += 29 * DAY;
    const { game } = await tabWith();
    internet.time += 2 * DAY;
    expect((await browser.openTab('#games')).state.saved.games.map(({ id }) => id)).toEqual([game.id]);
  });
});

describe('no move is lost', () => {
  test.each([
    ['classic', 'z'],
    ['criss-cross', 'cr'],
  ])('a %s guess made offline, retyped and reloaded is played once', async (mode, guess) => {
    const tab = await tabWith({ mode });
    internet.fail('network_error');
    await tab.guess(guess, guess, guess);
    await tab.reload();
    expect(tab.saved.waiting).toMatchObject([{ kind: 'guess', guess, turn: 0 }]);
    expect(tab.visit.failure.code).toBe('network_error');
    internet.fail();
    await tab.do('tick');
    expect([tab.visit.failure, tab.saved.waiting]).toEqual([undefined, []]);
    expect((await truthOf(tab.game)).turn).toBe(1);
  });

  test('a guess made just as another tab moves is not played, and the player is told, after a reload too', async () => {
    const tab = await tabWith({ mode: 'criss-cross' });
    await (await browser.openTab(tab.address)).guess('cr');
    await tab.guess('ab');
    expect(unplayedOf(await tab.reload())).toEqual(['ab: stale_turn']);
    await tab.guess('rus');
    expect([tab.game.turn, unplayedOf(tab)]).toEqual([2, []]);
  });

  test('a refused letter does not take with it those typed after it', async () => {
    const tab = await tabWith();
    for (const guess of 'cя7r') tab.events.play({ kind: 'guess', guess });
    await settle();
    expect(tab.game.guesses).toEqual(['c', 'r']);
    expect(unplayedOf(tab)).toEqual(['я: invalid_guess', '7: invalid_guess']);
  });

  test('a double tap buys one hint, however quick the answer', async () => {
    const tab = await tabWith();
    await tab.do('play', { kind: 'hint' });
    tab.events.play({ kind: 'hint' });
    await tab.guess('crushing');
    expect(tab.game).toMatchObject({ status: 'won', hints: ['c'] });
    expect((await tab.do('playAgain')).game).toMatchObject({ status: 'playing', list: 'one' });
  });

  test('a move that waits in a game off the board is sent when the network is back', async () => {
    const tab = await tabWith();
    const { game } = tab;
    internet.fail('network_error');
    await tab.guess('c');
    await tab.do('playOnDevice', 'wicked');
    await tab.guess('e');
    expect([tab.saved.onDevice, tab.game.turn, tab.visit.failure]).toEqual([true, 1, undefined]);
    internet.fail();
    await tab.do('cameOnline');
    expect((await truthOf(game)).guesses).toEqual(['c']);
    expect((await tab.reload()).game).toMatchObject({ mode: 'wicked', turn: 1 });
  });
});

describe('failures', () => {
  test.each(['throttled', 'internal_error', 'unavailable'])(
    'after %s, only "Try again" calls, and for the same thing',
    async (code) => {
      const tab = await tabWith();
      internet.fail(code);
      await tab.do('openDaily', 'classic');
      expect(tab.visit.failure.code).toBe(code);
      internet.fail();
      internet.calls.length = 0;
      await tab.do('tick');
      expect(internet.calls).toEqual([]);
      expect((await tab.do('retry')).game.daily).toBe('2027-01-04');
    },
  );

  test('a list that a mode cannot play is not swapped for another', async () => {
    const tab = await tabWith({ list: 'es-animals' });
    await tab.do('switchMode', 'criss-cross');
    expect([tab.game, tab.visit.failure.code]).toEqual([undefined, 'no_word_of_length']);
    expect(tab.state.saved.choice.list).toBe('es-animals');
  });

  test('with no player to be had, an ordinary game starts and a daily does not', async () => {
    internet.fail('throttled', 'createPlayer');
    const tab = await tabWith();
    expect(tab.game.status).toBe('playing');
    expect((await tab.do('openDaily', 'classic')).visit.failure.code).toBe('throttled');
  });

  test('a player who has expired is replaced', async () => {
    const tab = await tabWith();
    const { player } = tab.state.saved;
    await internet.server.deletePlayer(player);
    expect((await tab.do('openDaily', 'classic')).game.daily).toBe('2027-01-04');
    expect(tab.state.saved.player).not.toBe(player);
  });
});

describe('reading', () => {
  test('a move reads only its own game from storage, however many are saved', async () => {
    const tab = await tabWith();
    for (let count = 0; count < 40; count++) await tab.do('newGame');
    const getItem = jest.spyOn(browser.storage, 'getItem');
    await tab.guess('c');
    expect([tab.game.turn, tab.state.saved.games.length]).toEqual([1, 41]);
    expect(getItem.mock.calls.filter(([key]) => !key.includes(tab.game.id))).toEqual([]);
  });

  test('a read that failed is fetched again only by "Try again"', async () => {
    const tab = await tabWith();
    internet.fail('throttled', 'getPlayer');
    await tab.follow('#games');
    internet.fail();
    await (await tab.do('tick')).do('storageChanged');
    expect(tab.statistics.failure.code).toBe('throttled');
    await tab.do('retry');
    expect([tab.statistics.failure, tab.statistics.value.games.length]).toEqual([undefined, 1]);
  });

  test('an answer from an earlier visit does not replace a newer one', async () => {
    const tab = await tabWith();
    let lose;
    internet.carry = () =>
      new Promise((_, reject) => {
        lose = reject;
      });
    await tab.follow('#games');
    internet.fail();
    await (await tab.back()).follow('#games');
    lose(failure('timeout'));
    await settle();
    expect([tab.statistics.failure, tab.statistics.value.games.length]).toEqual([undefined, 1]);
  });
});

describe('a first visit', () => {
  test.each([
    [['en-US', 'es'], 'en'],
    [['es-MX', 'en'], 'es-animals'],
    [['fi', 'en', 'es'], 'en'],
    [['fi', 'es'], 'es-animals'],
  ])('in %j is an easy classic game of %s', async (languages, list) => {
    const tab = await pretendBrowser(internet, { languages }).openTab();
    expect(tab.game).toMatchObject({ mode: 'classic', level: 'easy', list });
    expect(internet.calls).toEqual(['createPlayer', 'startGame']);
  });

  test.each(['#choose', '#games', '#challenge=x', '#daily=2027-01-04&mode=classic&list=one'])(
    "that begins at %s goes on in the browser's language",
    async (address) => {
      const tab = await pretendBrowser(internet, { languages: ['es'] }).openTab(address);
      expect(internet.calls.length).toBeLessThanOrEqual(3);
      expect((await tab.do('newGame')).game.list).toBe('es-animals');
    },
  );
});

describe('the daily', () => {
  test('is of the chosen list and mode, and two taps in two tabs give one try', async () => {
    const tab = await tabWith({ mode: 'criss-cross' });
    const other = await browser.openTab(tab.address);
    for (const { events } of [tab, tab, other]) events.openDaily('criss-cross');
    await settle();
    expect(tab.game).toMatchObject({ daily: '2027-01-04', mode: 'criss-cross', list: 'one', id: other.game.id });
    await tab.do('play', { kind: 'resign' });
    await tab.do('playAgain');
    await tab.do('openDaily', 'criss-cross');
    expect((await tab.showWord()).game.status).toBe('lost');
  });

  test('is a new one after midnight, and the streak grows', async () => {
    const tab = await tabWith();
    await winDaily(tab);
    internet.time += DAY;
    expect((await tab.do('tick')).state.today).toBe('2027-01-05');
    await winDaily(tab);
    expect([tab.game.daily, streakIn(tab)]).toEqual(['2027-01-05', 2]);
  });

  test('has its results fetched once more, when they are sure to be fresh', async () => {
    const tab = await tabWith();
    await winDaily(tab);
    await winDaily(await tabWith({}, pretendBrowser(internet)));
    internet.time += 5000;
    internet.calls.length = 0;
    await (await tab.do('tick')).do('tick');
    expect([tab.results.value.played, internet.calls]).toEqual([2, ['getDailyResults']]);

    await (await tab.reload()).showWord();
    internet.time += 5000;
    internet.calls.length = 0;
    await tab.do('tick');
    expect(internet.calls).toEqual([]);
  });

  test("from a friend's link is followed by another word of its list and mode", async () => {
    const tab = await browser.openTab('#daily=2027-01-04&mode=criss-cross&list=one');
    await tab.do('play', { kind: 'resign' });
    expect((await tab.do('playAgain')).game).toMatchObject({ mode: 'criss-cross', list: 'one', level: 'easy' });
  });

  test("opens at its own address after it was opened by its game's ID", async () => {
    const tab = await tabWith();
    const { state } = await internet.server.start({ daily: '2027-01-04', list: 'one', player: tab.state.saved.player });
    await tab.follow(`#game=${state.id}`);
    expect((await tab.do('openDaily', 'classic')).game?.id).toBe(state.id);
  });

  test.each([
    [{ played: 10, won: 7, misses: { 0: 1, 2: 2, 5: 4 } }, 2, { played: 10, beaten: 7 }],
    [{ played: 10, won: 7, misses: { 0: 1, 2: 2, 5: 4 } }, undefined, { played: 10, beaten: 0 }],
    [{ played: 4, won: 3, scores: { 90: 1, 120: 1, 200: 1 } }, 120, { played: 4, beaten: 2 }],
    [{ played: 0, won: 0, misses: {} }, 3, { played: 1, beaten: 0 }],
  ])('among %j, %s has its place', (results, own, standing) => {
    expect(standingOf(results, own)).toMatchObject(standing);
  });
});

describe('challenges', () => {
  test('the setter sees who played, by name, and can delete it', async () => {
    const setter = await (await browser.openTab('#challenges')).do('makeChallenge', { secret: 'hello' });
    const id = setter.visit.madeChallenge.value;
    const pupil = await pretendBrowser(internet).openTab(`#challenge=${id}`);
    expect(pupil.question).toBe('name');
    await (await pupil.do('acceptChallenge', ' Row 3 ')).guess('z', 'hello');
    expect([(await pupil.reload()).question, pupil.game]).toEqual(['who', undefined]);
    expect((await pupil.do('pickPlayer', 'first')).game.status).toBe('won');

    await (await setter.reload()).do('showChallengeResults', id);
    expect(setter.challengeResults(id).value.games).toMatchObject([{ name: 'Row 3', status: 'won', misses: 1 }]);
    expect((await setter.do('deleteChallenge', id)).state.saved.challenges).toEqual([]);
    await expect(internet.server.start({ challenge: id })).rejects.toMatchObject({ code: 'challenge_not_found' });
  });

  test('pupils take turns at one computer, each under their own name', async () => {
    const setter = await pretendBrowser(internet).openTab('#challenges');
    const id = (await setter.do('makeChallenge', { secret: 'hello' })).visit.madeChallenge.value;
    const tab = await browser.openTab(`#challenge=${id}`);
    for (const name of ['Row 1', 'Row 2']) {
      await (await tab.do('acceptChallenge', name)).guess('h');
      await (await (await tab.reload()).do('pickPlayer', tab.state.saved.seat)).guess('hello');
      await tab.do('newPlayer');
    }
    const { games } = (await setter.do('showChallengeResults', id)).challengeResults(id).value;
    expect(games.map(({ name }) => name).sort()).toEqual(['Row 1', 'Row 2']);
  });

  test('a link is never shown beside a later secret', async () => {
    const tab = await browser.openTab('#challenges');
    for (const _ of 'ab') tab.events.makeChallenge({ secret: 'first' });
    tab.events.editChallenge();
    await settle();
    expect([tab.visit.madeChallenge, tab.state.saved.challenges.length]).toEqual([undefined, 1]);
  });
});

describe('what the released page stored', () => {
  /** The fixture's games are those of another backend, so the same ones are played here and take their IDs. */
  async function returningTab(address = '') {
    const { server } = internet;
    const [[challengeKey, challengeGame], [, dailyGame]] = JSON.parse(RELEASED['wickedwords.sharedGames']);
    const { challenge } = await server.createChallenge({ secret: 'open sesame' });
    const sessions = {
      [JSON.parse(RELEASED['wickedwords.gameId'])]: await server.start({ mode: 'wicked', list: 'one', debug: true }),
      [challengeGame]: await server.start({ challenge }),
      [dailyGame]: await server.start({ daily: '2027-01-04' }),
    };
    let text = JSON.stringify(RELEASED).replace(JSON.parse(challengeKey).challenge, challenge);
    for (const [id, session] of Object.entries(sessions)) {
      for (const letter of 'el') await session.guess(letter);
      text = text.replaceAll(id, session.state.id);
    }
    const tab = await pretendBrowser(internet, { storage: pretendStorage(JSON.parse(text)) }).openTab(address);
    return { tab, challenge, ids: Object.values(sessions).map(({ state }) => state.id) };
  }

  test('the settings, the game in progress, its groups and the shared games all carry over', async () => {
    const { tab, challenge, ids } = await returningTab();
    expect(tab.state.saved.choice).toEqual({ mode: 'wicked', list: 'few', maxMisses: 5 });
    expect(tab.game).toMatchObject({ id: ids[0], guesses: ['e', 'l'] });
    expect(tab.saved.splits[0]).toEqual(JSON.parse(RELEASED['wickedwords.dodges']).dodges[0]);
    expect((await (await tab.follow(`#challenge=${challenge}`)).do('pickPlayer', 'first')).game.id).toBe(ids[1]);
    expect((await tab.follow('#daily=2027-01-04&mode=classic&list=en')).game.id).toBe(ids[2]);
  });

  test('the streak carries on until it breaks', async () => {
    const { tab } = await returningTab('#choose');
    await tab.do('choose', { list: 'one' });
    const streaks = [];
    for (const days of [1, 1, 2]) {
      internet.time += days * DAY;
      await winDaily(tab);
      streaks.push(streakIn(await (await tab.reload()).showWord()));
    }
    expect(streaks).toEqual([2, 3, 1]);
    expect(oldStreakOn(tab.state.today, tab.state.saved.oldStreak)).toBe(0);
  });
});

test.each([
  '#game=a-b_c',
  '#daily=2027-01-04&mode=criss-cross&list=a%26b+c',
  '#player=x',
  '#challenges',
  '#start=1&mode=wicked&list=en&level=hard&length=5&on=device',
])('%s is read as it is written', (address) => expect(addressOf(placeAt(address))).toBe(address));

test.each(MODE_NAMES)("the page's facts about %s are the engine's", (mode) => {
  const { mode: _, list: __, ...options } = requestFor({ mode, list: 'en', level: 'easy', maxMisses: 3 });
  expect(RULES[mode].options).toEqual(expect.arrayContaining(Object.keys(options)));
  expect(!MODES[mode].cheats).toBe(RULES[mode].drawsWord);
});

test("Criss-Cross's worked example scores as the engine does", () => {
  const { word, start, letters } = EXAMPLE;
  const alone = letters.map(({ letter }, at) =>
    computeValueForGuess(word, start, start + 2, letter.padStart(at + 1, 'z').padEnd(3, 'z')),
  );
  expect(alone).toEqual(letters.map(({ points }) => points));
});
