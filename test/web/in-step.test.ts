// The page keeps in step with other tabs, other devices and the backend.
import './no-preact';
import { createLocalClient } from '../../clients/local';
import { read } from '../../clients/web/store/loader';
import { progressQuery } from '../../clients/web/store/needs';
import { dailyOf, gamesInProgress, streakOf } from '../../clients/web/store/progress';
import { dailyListOf, LISTS as LISTS_QUERY, reviewQuery } from '../../clients/web/store/queries';
import { choiceOf } from '../../clients/web/store/state';
import { parseList } from '../../shared';
import {
  DAY,
  LISTS,
  pretendBrowser,
  pretendInternet,
  pretendStorage,
  settle,
  tabPlaying,
  winDaily,
} from './pretend-browser';

const MINUTE = 60_000;
let internet;
let browser;

beforeEach(() => {
  internet = pretendInternet();
  browser = pretendBrowser(internet);
});

async function callsOf(action) {
  internet.calls.length = 0;
  await action();
  return [...internet.calls];
}

async function secondDevice({ state }) {
  const device = pretendBrowser(internet);
  const tab = await device.openTab(`#player=${state.saved.player}`);
  return Object.assign(await tab.do('becomePlayer', state.saved.player), { device });
}

/** Starts the backend again on the same data, with other lists. */
function withChangingLists(lists = LISTS) {
  const storage = pretendStorage();
  const deploy = (next) => {
    internet.server = createLocalClient({ lists: next, storage, now: () => internet.time });
  };
  deploy(lists);
  return deploy;
}

describe('two tabs', () => {
  test("a tab that has not yet heard of another's move cannot overwrite it", async () => {
    const tab = await tabPlaying(browser);
    // A browser tells each tab of the others' writes a moment late, even under a lock.
    const unheard = new Set();
    const { storage } = browser;
    const late = Object.create(storage, {
      getItem: { value: (key) => (unheard.has(key) ? null : storage.getItem(key)) },
    });
    const other = await pretendBrowser(internet, { storage: late }).openTab(tab.address);
    let deliver;
    internet.carry = (_name, perform) => new Promise((resolve) => (deliver = resolve)).then(perform);
    await other.guess('c');

    internet.fail('network_error');
    await (await tab.do('storageChanged')).guess('r');
    const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index));
    unheard.add(keys.find((key) => storage.getItem(key).includes('"guess":"r"')));
    deliver();
    await settle();
    expect([other.game.guesses, other.saved.waiting]).toEqual([['c'], []]);

    internet.fail();
    expect((await tab.do('cameOnline')).game.guesses).toEqual(['c', 'r']);
  });
});

describe('two devices', () => {
  test("a board that is shown again has the other device's moves, and takes the next one", async () => {
    const tab = await tabPlaying(browser);
    await (await internet.server.resume(tab.game.id)).guess('c');
    await (await tab.do('shownAgain')).guess('r');
    expect([tab.game.guesses, tab.saved.unplayed]).toEqual([['c', 'r'], []]);
  });

  test('"My games" has the moves that were made elsewhere, on either device', async () => {
    const tab = await tabPlaying(browser);
    await (await internet.server.resume(tab.game.id)).guess('c');
    for (const device of [tab, await secondDevice(tab)]) {
      const { state } = await device.follow('#games');
      expect(gamesInProgress(state).map((game) => read(state, progressQuery(game)).value.pattern)).toEqual([
        'c_______',
      ]);
    }
  });

  test('a second device carries on the game in progress, by its mode or by the bare address', async () => {
    const tab = await tabPlaying(browser);
    expect((await (await secondDevice(tab)).do('switchMode', 'classic')).game.id).toBe(tab.game.id);
    expect((await (await secondDevice(tab)).device.openTab()).game.id).toBe(tab.game.id);
  });

  test('a second device has the same dailies, and opens one whose week has passed and whose list is gone', async () => {
    const deploy = withChangingLists();
    const tab = await tabPlaying(browser);
    await winDaily(tab);
    const phone = await secondDevice(tab);
    expect([dailyListOf(phone.state), dailyOf(phone.state, 'classic', '2027-01-04').status]).toEqual(['one', 'won']);

    internet.time += 10 * DAY;
    await phone.do('tick');
    deploy({ en: LISTS.en });
    await phone.do('openDaily', 'classic', '2027-01-04');
    expect((await phone.showWord()).game.id).toBe(tab.game.id);
  });
});

describe('a backend that has lost its data', () => {
  test('gives back the player, the game and its waiting move once it has the right data again', async () => {
    const tab = await tabPlaying(browser);
    const { game, state, address } = tab;
    const right = internet.server;
    internet.server = internet.local();
    await tab.guess('c');
    expect([tab.game, tab.visit.failure.code]).toEqual([undefined, 'game_lost']);
    expect((await tab.follow('#today')).statistics.failure.code).toBe('player_not_found');
    await (await tab.do('newGame')).do('play', { kind: 'resign' });
    expect(tab.state.saved.player).not.toBe(state.saved.player);

    internet.server = right;
    const later = await browser.openTab();
    expect([later.address, later.state.saved.player]).toEqual([address, state.saved.player]);
    expect(later.game).toMatchObject({ id: game.id, guesses: ['c'] });
  });

  test('keeps the player after one 404', async () => {
    const tab = await tabPlaying(browser);
    const { player } = tab.state.saved;
    internet.fail('player_not_found');
    const refuse = internet.carry;
    internet.carry = (...call) => {
      internet.fail();
      return refuse(...call);
    };
    expect([(await tab.do('newGame')).game.status, tab.state.saved.player]).toEqual(['playing', player]);
  });

  test('is not blamed for a link to a game that was never seen', async () => {
    expect((await browser.openTab(`#game=${'a'.repeat(22)}`)).visit.failure.code).toBe('game_not_found');
  });
});

describe('what was read is read again', () => {
  test('a streak that was lost is 0, that day and after midnight', async () => {
    const tab = await tabPlaying(browser);
    await winDaily(tab, '2027-01-03');
    await (await tab.do('openDaily', 'classic')).do('play', { kind: 'resign' });
    expect(streakOf(tab.state, 'classic', 'one')).toBe(0);
    internet.time += DAY;
    await tab.do('tick');
    expect([streakOf(tab.state, 'classic', 'one'), tab.statistics.value.streaks[0].current]).toEqual([0, 0]);
  });

  test.each(['tick', 'shownAgain'])("a result has a friend's game a minute later, at a %s", async (event) => {
    const tab = await tabPlaying(browser);
    await winDaily(tab);
    internet.time += 5000;
    await tab.do('tick');
    await winDaily(await tabPlaying(pretendBrowser(internet)));
    internet.time += MINUTE;
    expect((await tab.do(event)).results.value.played).toBe(2);
  });

  test('a result that is left in view stops looking for others after ten minutes', async () => {
    const tab = await tabPlaying(browser);
    await winDaily(tab);
    const calls = await callsOf(async () => {
      for (let minute = 0; minute < 60; minute++, internet.time += MINUTE) await tab.do('tick');
    });
    expect(calls).toEqual(Array(9).fill('getDailyResults'));
  });

  test('a review that failed is fetched when the network returns, and a failed refresh keeps the names', async () => {
    const tab = await tabPlaying(browser);
    internet.fail('network_error', 'getReview');
    await tab.guess('crushing');
    expect(read(tab.state, reviewQuery(tab.state)).failure.code).toBe('network_error');
    internet.fail();
    await tab.do('cameOnline');
    expect(read(tab.state, reviewQuery(tab.state))).toMatchObject({ value: { word: 'crushing' } });

    const id = (await (await tab.follow('#challenges')).do('makeChallenge', { secret: 'hello' })).visit.madeChallenge
      .value;
    await (await internet.server.start({ challenge: id, name: 'Row 3' })).resign();
    await tab.do('showChallengeResults', id);
    internet.fail('throttled');
    await tab.do('showChallengeResults', id);
    expect(tab.challengeResults(id)).toMatchObject({
      failure: { code: 'throttled' },
      value: { games: [{ name: 'Row 3' }] },
    });
  });

  test('a list that the owner has removed is no longer offered, chosen or followed', async () => {
    const deploy = withChangingLists();
    const tab = await tabPlaying(browser);
    await winDaily(tab);
    deploy({ en: LISTS.en });
    expect((await tab.do('newGame')).visit.failure.code).toBe('unknown_list');
    const { state } = await tab.follow('#choose');
    expect(read(state, LISTS_QUERY).value.map(({ name }) => name)).toEqual(['en']);
    expect([choiceOf(state).list, dailyListOf(state)]).toEqual(['en', 'en']);
  });

  test('"Play again" stays on the device until the network is back, and then the waiting moves go too', async () => {
    const tab = await tabPlaying(browser);
    const { id } = tab.game;
    internet.fail('unavailable');
    await tab.guess('c');
    await tab.do('playOnDevice', 'wicked');
    for (const isCutOff of [true, false]) {
      internet.fail(isCutOff && 'unavailable');
      await (await tab.do('play', { kind: 'resign' })).do('playAgain');
      expect(tab.saved).toMatchObject({ onDevice: isCutOff, game: { mode: 'wicked', turn: 0 } });
    }
    expect((await internet.server.resume(id)).state.guesses).toEqual(['c']);
  });

  test('a move off the board is sent when the server answers again, though the browser never went offline', async () => {
    const tab = await tabPlaying(browser);
    const { id } = tab.game;
    internet.fail('timeout');
    await tab.guess('c');
    await tab.do('playOnDevice', 'wicked');
    internet.fail();
    await tab.do('tick');
    expect((await internet.server.resume(id)).state.guesses).toEqual(['c']);
  });
});

describe('calls', () => {
  test('a visit that lands on a board makes one, and one that lands on Today makes two', async () => {
    const tab = await tabPlaying(browser);
    expect(await callsOf(() => browser.openTab())).toEqual(['getGame']);
    await tab.guess('crushing');
    const calls = await callsOf(async () => expect((await browser.openTab()).address).toBe('#today'));
    expect(calls.sort()).toEqual(['getDailyHistory', 'getPlayer']);
  });

  test('Today is fetched at most once a minute when shown again, and a board at once', async () => {
    const tab = await tabPlaying(browser);
    expect(await callsOf(() => tab.do('shownAgain'))).toEqual(['getGame']);
    await tab.follow('#today');
    const calls = await callsOf(async () => {
      for (let second = 0; second < 100; second++) await tab.do('shownAgain');
    });
    expect(calls.sort()).toEqual(['getDailyHistory', 'getPlayer']);
  });

  test.each(['#today', '#games', undefined])('a hidden page at %s makes none until it is shown', async (address) => {
    const tab = await tabPlaying(browser);
    if (address) await tab.follow(address);
    tab.isHidden = true;
    internet.time += DAY;
    expect(await callsOf(async () => (await tab.do('cameOnline')).do('storageChanged'))).toEqual([]);
    tab.isHidden = false;
    expect(await callsOf(() => tab.do('shownAgain'))).toContain(address ? 'getPlayer' : 'getGame');
  });
});

describe('choosing', () => {
  test('a level brings its own chances', async () => {
    const tab = await tabPlaying(browser, { maxMisses: 3 });
    expect(tab.game.maxMisses).toBe(3);
    await tab.do('choose', { level: 'easy' });
    const usual = await internet.server.start({ list: 'one', level: 'easy' });
    expect((await tab.do('newGame')).game.maxMisses).toBe(usual.state.maxMisses);
  });

  test("neither a friend's daily nor another choice of words moves the player's own dailies", async () => {
    const tab = await tabPlaying(browser);
    await tab.follow('#daily=2027-01-04&mode=classic&list=es-animals');
    await (await tab.do('play', { kind: 'resign' })).do('playAgain');
    expect([tab.game.list, dailyListOf(tab.state)]).toEqual(['es-animals', 'one']);
    await winDaily(tab);
    expect(dailyListOf((await tab.do('choose', { list: 'en' })).state)).toBe('one');
    expect(dailyListOf((await tab.do('followDailies', false)).state)).toBe('en');
  });

  test('Criss-Cross plays a list that has only nine-letter words', async () => {
    withChangingLists({ one: parseList('discovery\ncat', 'en') });
    expect((await tabPlaying(browser, { mode: 'criss-cross' })).game.length).toBe(9);
  });

  test('no move can follow giving up', async () => {
    const tab = await tabPlaying(browser);
    internet.fail('network_error');
    await tab.guess('crashing');
    await (await tab.do('play', { kind: 'resign' })).guess('crushing');
    expect(tab.saved.waiting.map(({ kind }) => kind)).toEqual(['guess', 'resign']);
  });
});
