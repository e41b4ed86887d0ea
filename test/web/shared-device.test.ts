import './no-preact';
import { addressOf, handOverFrom, placeAt } from '../../clients/web/store/address';
import { mustKeepLink } from '../../clients/web/store/host';
import { read } from '../../clients/web/store/loader';
import { invitationQuery } from '../../clients/web/store/queries';
import { isLocked } from '../../clients/web/store/state';
import { pretendBrowser, pretendInternet, tabPlaying, winDaily } from './pretend-browser';

let internet;
let browser;

beforeEach(() => {
  internet = pretendInternet();
  browser = pretendBrowser(internet);
});

const handOver = (tab) => tab.follow(addressOf(handOverFrom(tab.visit.place)));
const linkOf = ({ state }) => `https://example.com/#player=${state.saved.player}`;

describe('players', () => {
  test('a link carries the player to another device, once it is agreed to', async () => {
    const tab = await tabPlaying(browser);
    await winDaily(tab);
    const { player } = tab.state.saved;
    const phone = await pretendBrowser(internet).openTab(`#player=${player}`);
    expect(phone.state.saved.player).toBeUndefined();
    await phone.do('becomePlayer', player);
    expect([phone.address, phone.state.saved.isShared]).toEqual(['#today', false]);
    expect(phone.statistics.value).toMatchObject({ modes: { classic: { played: 1, won: 1 } }, games: { length: 2 } });
    await (await phone.follow(tab.address)).showWord();
    expect(phone.game).toMatchObject({ id: tab.game.id, status: 'won' });
  });

  test('a pasted link works too, and one to nobody, or no link at all, changes nothing', async () => {
    const [first, tab] = [await tabPlaying(pretendBrowser(internet)), await tabPlaying(browser)];
    const { seats } = (await handOver(tab)).state.saved;
    expect((await tab.do('pasteLink', '#player=nobody')).visit.failure.code).toBe('player_not_found');
    expect((await tab.do('pasteLink', 'hello')).visit.failure.code).toBe('not_a_link');
    expect(tab.state.saved.seats).toEqual(seats);
    await tab.do('pasteLink', ` ${linkOf(first)}. `);
    expect(tab.state.saved).toMatchObject({ player: first.state.saved.player, seats: { length: 2 } });
  });

  test('handing over shows no word in any tab, and leads to the same daily', async () => {
    const tab = await tabPlaying(browser);
    await winDaily(tab);
    const other = await (await browser.openTab(tab.address)).showWord();
    expect(other.game.word).toBe('crushing');
    expect((await handOver(tab)).game).toBeUndefined();
    await tab.do('newPlayer', 'Ben');
    expect((await other.do('storageChanged')).game).toBeUndefined();
    expect(tab.game).toMatchObject({ daily: '2027-01-04', status: 'playing', turn: 0 });
  });

  test('a lone player sees a daily as it ends, and after that only by a tap, however it is opened', async () => {
    const tab = await tabPlaying(browser);
    const ordinary = tab.address;
    await tab.guess('crushing');
    await winDaily(tab);
    const { address, game } = tab;
    expect(game.word).toBe('crushing');
    for (const open of [
      () => tab.reload(),
      () => browser.openTab(address),
      () => browser.openTab(`#game=${game.id}`),
      async () => (await handOver(tab)).back(),
      async () => (await tab.follow('#today')).do('openDaily', 'classic'),
    ]) {
      const next = await open();
      expect([next.question, next.game]).toEqual(['tap', undefined]);
      expect((await next.showWord()).game.word).toBe('crushing');
    }
    expect((await browser.openTab(ordinary)).game.status).toBe('won');
  });

  test('a link that is pasted at a hand-over leads on to the same daily', async () => {
    const [first, tab] = [await tabPlaying(pretendBrowser(internet)), await tabPlaying(browser)];
    await winDaily(tab);
    await (await handOver(tab)).do('pasteLink', linkOf(first));
    expect(tab.game).toMatchObject({ daily: '2027-01-04', turn: 0 });
  });

  test('a device that has had two players asks who is there before it shows a finished daily, by either address', async () => {
    const tab = await tabPlaying(browser);
    await (await handOver(tab)).do('newPlayer', 'Ann');
    await winDaily(tab);
    const { seat } = tab.state.saved;
    for (const address of [tab.address, `#game=${tab.game.id}`]) {
      const next = await browser.openTab(address);
      expect([next.question, next.game]).toEqual(['who', undefined]);
      expect((await next.do('pickPlayer', seat)).game.word).toBe('crushing');
    }
    expect((await (await browser.openTab(tab.address)).do('pickPlayer', 'first')).game.turn).toBe(0);
  });

  test("Back does not lead into the last player's game, which she gets again with no network", async () => {
    const tab = await tabPlaying(browser);
    const { id } = tab.game;
    await (await handOver(tab)).do('newPlayer', 'Ben');
    await (await tab.back()).do('play', { kind: 'resign' });
    expect([tab.address, tab.question, tab.game]).toEqual([`#game=${id}`, 'who', undefined]);
    expect((await internet.server.resume(id)).state.status).toBe('playing');
    expect((await tab.do('pickPlayer', tab.state.saved.seat)).game.id).not.toBe(id);

    internet.fail('network_error');
    expect((await (await handOver(tab)).do('pickPlayer', 'first')).game.id).toBe(id);
  });

  test('a move that waits is sent even after its player has handed over', async () => {
    const tab = await tabPlaying(browser);
    const { id } = tab.game;
    internet.fail('network_error');
    await tab.guess('c');
    await (await handOver(tab)).do('newPlayer', 'Ben');
    internet.fail();
    await tab.do('cameOnline');
    expect((await internet.server.resume(id)).state.guesses).toEqual(['c']);
  });

  test('a forgotten player leaves nothing in storage, and a seat that nobody used is not listed', async () => {
    const tab = await tabPlaying(browser);
    await (await handOver(tab)).do('newPlayer', 'Ben');
    const { seat } = tab.state.saved;
    await (await (await handOver(tab)).do('forgetPlayer', seat)).do('pickPlayer', 'first');
    const keys = Array.from({ length: browser.storage.length }, (_, index) => browser.storage.key(index));
    expect([keys.filter((key) => key.includes(seat)), tab.state.saved.seats.length]).toEqual([[], 1]);
  });
});

describe('a host', () => {
  async function teacherTab() {
    const tab = await (await browser.openTab('#challenges')).do('makeChallenge', { secret: 'hello' });
    return { tab, id: tab.visit.madeChallenge.value, link: linkOf(tab) };
  }

  test('cannot hand over, in any way, until she has kept her link', async () => {
    const stranger = await tabPlaying(pretendBrowser(internet));
    const { tab } = await teacherTab();
    await (await handOver(tab)).do('newPlayer');
    await (await tab.do('becomePlayer', stranger.state.saved.player)).do('lockAnswers');
    expect([tab.state.saved.seats.length, mustKeepLink(tab.state.saved)]).toEqual([1, true]);
    expect((await (await tab.do('keptLink')).do('newPlayer')).state.saved.seats).toHaveLength(2);
  });

  test('is locked when she is picked from the list, and only her own link opens what she set', async () => {
    const { tab, id, link } = await teacherTab();
    await (await (await tab.do('keptLink')).do('newPlayer', 'Ben')).follow('#players');
    await (await tab.do('forgetPlayer', 'first')).do('pickPlayer', 'first');
    await tab.follow('#challenges');
    internet.calls.length = 0;
    await (await tab.do('showChallengeResults', id)).do('deleteChallenge', id);
    await tab.do('makeChallenge', { secret: 'another' });
    expect([isLocked(tab.state.saved), internet.calls]).toEqual([true, []]);

    await (await tab.do('pasteLink', link)).do('showChallengeResults', id);
    expect([tab.address, isLocked(tab.state.saved)]).toEqual(['#challenges', false]);
    expect(tab.challengeResults(id).value.games).toEqual([]);
    expect(isLocked((await tab.do('lockAnswers')).state.saved)).toBe(true);
  });

  test('is asked who is playing when her own challenge is opened on her device', async () => {
    const { tab, id } = await teacherTab();
    expect((await tab.follow(`#challenge=${id}`)).question).toBe('who');
  });

  test('has her own game of her challenge locked too', async () => {
    const { tab, id, link } = await teacherTab();
    await (await (await tab.follow(`#challenge=${id}`)).do('acceptChallenge', '')).guess('hello');
    await (await (await tab.do('keptLink')).do('newPlayer', 'Ben')).do('pickPlayer', 'first');
    expect([tab.question, tab.game]).toEqual(['link', undefined]);
    expect((await tab.do('pasteLink', link)).game.word).toBe('hello');
  });

  test('who first sets something after an earlier hand-over is not locked out of it', async () => {
    const tab = await tabPlaying(browser);
    await (await tab.do('newPlayer', 'Ben')).do('pickPlayer', 'first');
    await (await tab.follow('#challenges')).do('makeChallenge', { secret: 'hello' });
    expect([isLocked(tab.state.saved), mustKeepLink(tab.state.saved)]).toEqual([false, true]);
  });

  test('keeps a pasted link out of the address, even while she cannot hand over', async () => {
    const stranger = await tabPlaying(pretendBrowser(internet));
    const { tab } = await teacherTab();
    await tab.do('pasteLink', linkOf(stranger));
    expect([tab.address, tab.state.saved.seats.length]).toEqual(['#challenges', 1]);
  });

  test('of a quiz that was set on another device is locked in the same way', async () => {
    const { player } = await internet.server.createPlayer();
    await internet.server.createRoom({ player, words: [{ secret: 'hello' }] });
    const tab = await (await browser.openTab('#players')).do('pasteLink', `#player=${player}`);
    await (await tab.do('newPlayer', 'Ben')).do('pickPlayer', 'first');
    expect(isLocked(tab.state.saved)).toBe(true);
  });
});

describe('a challenge', () => {
  const newLink = async () => `#challenge=${(await internet.server.createChallenge({ secret: 'hello' })).challenge}`;

  test('that is half played asks whether its player is still there, and remembers her name', async () => {
    const link = await newLink();
    await (await (await browser.openTab(link)).do('acceptChallenge', 'Amy')).guess('h');
    const tab = await browser.openTab(link);
    expect([tab.question, tab.game, tab.state.saved.name]).toEqual(['who', undefined, 'Amy']);
    expect((await tab.do('newPlayer', 'Ben')).question).toBe('name');
    expect((await tab.do('acceptChallenge', 'Ben')).game.turn).toBe(0);
  });

  test('asks again for a name that is refused', async () => {
    const tab = await (await browser.openTab(await newLink())).do('acceptChallenge', '\u200b');
    expect([tab.question, tab.visit.failure.code, tab.state.saved.name]).toEqual([
      'name',
      'invalid_request',
      undefined,
    ]);
    expect((await tab.do('acceptChallenge', 'Amy')).game.status).toBe('playing');
  });

  test('that is gone says so before a name is given', async () => {
    const { state } = await browser.openTab(`#challenge=${'a'.repeat(22)}`);
    expect(read(state, invitationQuery(state)).failure.code).toBe('challenge_not_found');
  });

  test.each(['.', ')', ').', ']', '%3E', '!'])('has a link that works with "%s" after it', (end) => {
    expect(placeAt(`#challenge=a-b_${end}`)).toEqual({ kind: 'challenge', id: 'a-b_' });
    expect(placeAt(`#daily=2027-01-04&mode=wicked&list=en${end}`)).toMatchObject({ list: 'en' });
  });
});
