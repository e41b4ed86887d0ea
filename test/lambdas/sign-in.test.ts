// `serve` behind an issuer on loopback.
import { createClient } from '../../clients/http';
import { ALL_ROUTES } from '../../shared/api/routes';
import { smallLists, startBackend } from '../support/backend';
import { expectOneLine, run } from '../support/bin';
import { folderWith } from '../support/folders';
import { AUDIENCE, startIssuer } from '../support/issuer';

const now = Math.floor(Date.now() / 1000);
let issuer;
let backend;

beforeAll(async () => {
  issuer = await startIssuer();
  backend = await startBackend(smallLists({}, issuer.serveOptions));
});
afterAll(() => Promise.all([backend.stop(), issuer.stop()]));

const listsWith = (authorization) => fetch(`${backend.url}/lists`, { headers: authorization && { authorization } });

describe('the gateway', () => {
  test.each([
    ['a good token', {}],
    ['a token for several audiences', { aud: ['other', AUDIENCE] }],
    ['a token with client_id in place of aud', { aud: undefined, client_id: AUDIENCE }],
  ])('lets in %s, with or without "Bearer"', async (_, claims) => {
    const token = issuer.tokenFor('ann', claims);
    for (const header of [`Bearer ${token}`, token]) expect((await listsWith(header)).status).toBe(200);
  });

  const parts = (sub, header) => issuer.tokenFor(sub, {}, header).split('.');
  test.each([
    ['no token', () => undefined, /no authorization header/],
    ['what is no token', () => 'Bearer "é"', /Invalid/],
    ['an expired token', () => issuer.tokenFor('ann', { exp: now - 1 }), /exp claim/],
    ['one that never expires', () => issuer.tokenFor('ann', { exp: undefined }), /exp claim/],
    ['one that is not yet valid', () => issuer.tokenFor('ann', { nbf: now + 600 }), /nbf claim/],
    ['one from the future', () => issuer.tokenFor('ann', { iat: now + 600 }), /future/],
    ["another issuer's", () => issuer.tokenFor('ann', { iss: issuer.url.slice(0, -1) }), /iss claim/],
    ["another audience's", () => issuer.tokenFor('ann', { aud: 'other', client_id: AUDIENCE }), /audience/],
    ['one with no audience', () => issuer.tokenFor('ann', { aud: undefined }), /audience/],
    ['one that names no key', () => issuer.tokenFor('ann', {}, { kid: undefined }), /names no key/],
    ['one that names an unknown key', () => issuer.tokenFor('ann', {}, { kid: 'other' }), /no applicable key/],
    ['one whose key is not RSA', () => issuer.tokenFor('ann', {}, { alg: 'ES256', kid: 'ec' }), /alg/],
    ['one with no signature', () => parts('ann', { alg: 'none' }).with(2, '').join('.'), /alg/],
    ['one that was altered', () => parts('ann').with(1, parts('bob')[1]).join('.'), /signature/],
  ])('refuses %s', async (_, token, reason) => {
    const response = await listsWith(token());
    expect([response.status, await response.json()]).toEqual([401, { message: 'Unauthorized' }]);
    expect(response.headers.get('www-authenticate')).toMatch(reason);
  });

  test.each(ALL_ROUTES)('gives nothing for $method $path without a token', async ({ method, path, lambda }) => {
    const response = await fetch(backend.url + path.replace(/\{.*?\}/g, 'x'), { method });
    expect(response.status).toBe(lambda === 'site' ? 404 : 401);
  });

  test('answers a preflight without a token, and allows the header', async () => {
    const { status, headers } = await fetch(`${backend.url}/games`, { method: 'OPTIONS' });
    expect([status, headers.get('access-control-allow-origin')]).toEqual([204, '*']);
    expect(headers.get('access-control-allow-headers').split(',')).toContain('authorization');
  });
});

describe('a subject', () => {
  const daily = new Date().toISOString().slice(0, 10);
  const clientOf = (sub, { url } = backend) => createClient(url, { token: () => issuer.tokenFor(sub) });
  const idOf = async (start) => (await start).state.id;
  const refusal = (code) => expect.objectContaining({ code });

  test('is "me" with any of its tokens, and every start is its own', async () => {
    const client = clientOf('cy');
    expect(await client.createPlayer()).toMatchObject({ player: 'me' });
    const games = [await client.start({ mode: 'wicked' }), await client.start({ player: 'me' })];
    await games[0].resign();

    const elsewhere = createClient(backend.url, { token: () => issuer.tokenFor('cy', { jti: 'another' }) });
    const me = await elsewhere.getPlayer('me');
    expect(me.games.map(({ id }) => id)).toEqual(games.map(({ state }) => state.id).reverse());
    expect(me.modes).toEqual({ wicked: { played: 1, won: 0, misses: {} } });
    expect(await clientOf('cy2').getPlayer('me')).toMatchObject({ games: [], modes: {} });
  });

  test('has no spare copy of a daily or a challenge, even after deleting its player', async () => {
    const client = clientOf('dee');
    const { challenge } = await clientOf('setter').createChallenge({ secret: 'otter' });
    for (const puzzle of [{ daily }, { challenge }]) {
      const id = await idOf(client.start(puzzle));
      expect(await idOf(client.start({ ...puzzle, player: 'me' }))).toBe(id);
      await client.deletePlayer('me');
      expect(await idOf(client.start(puzzle))).toBe(id);
      expect(await idOf(clientOf('eve').start(puzzle))).not.toBe(id);
    }
  });

  test('gets back neither its name in results nor its rooms by playing again after deleting its player', async () => {
    const [client, setter] = [clientOf('dot'), clientOf('setter')];
    const { challenge, key } = await setter.createChallenge({ secret: 'otter' });
    const { room } = await client.createRoom({});
    await (await client.start({ challenge, name: 'Dot' })).resign();
    expect((await setter.challengeResults(challenge, key)).games[0].name).toBe('Dot');
    await client.deletePlayer('me');
    await client.start();
    expect((await setter.challengeResults(challenge, key)).games[0].name).toBeUndefined();
    expect((await client.getRoom(room)).isHost).toBeUndefined();
  });

  test("cannot read or play another's game, though it knows the ID", async () => {
    const [owner, other] = [clientOf('fay'), clientOf('gus')];
    const requestId = crypto.randomUUID();
    const game = await owner.start({ mode: 'wicked', requestId });
    const { id, turn } = await game.guess('e');
    for (const [route, fields] of [
      ['getGame'],
      ['guess', { turn, guess: 'a' }],
      ['guess', { turn: 0, guess: 'e' }],
      ['hint', { turn }],
      ['resign', { turn }],
    ]) {
      await expect(other.call(route, { id, ...fields })).rejects.toEqual(refusal('game_not_found'));
    }
    expect(await idOf(other.start({ mode: 'wicked', requestId }))).not.toBe(id);
    expect(await game.resign()).toMatchObject({ guesses: ['e'] });
    await expect(other.call('getReview', { id })).rejects.toEqual(refusal('game_not_found'));
  });

  test('cannot name any player but "me"', async () => {
    await clientOf('h'.repeat(22)).start();
    const other = clientOf('ivy');
    const player = 'h'.repeat(22);
    for (const call of [
      () => other.getPlayer(player),
      () => other.deletePlayer(player),
      () => other.start({ player }),
    ]) {
      await expect(call()).rejects.toEqual(refusal('player_not_found'));
    }
  });

  test('has game IDs that do not follow from it: another backend gives others', async () => {
    const second = await startBackend({ words: backend.words, options: backend.options });
    const there = await idOf(clientOf('jo', second).start({ daily })).finally(second.stop);
    expect(await idOf(clientOf('jo').start({ daily }))).not.toBe(there);
  });

  test('hosts and joins rooms with no player named', async () => {
    const [host, friend] = [clientOf('kit'), clientOf('lou')];
    await (await friend.start({ daily })).resign();
    const { room } = await host.createRoom({});
    await friend.call('joinRoom', { code: room, name: 'Friend' });
    const league = await host.getRoom(room);
    expect(league).toMatchObject({ isHost: true, members: [{ name: 'Friend' }] });
    expect(league.members[0].games.at(-1)).toMatchObject({ status: 'lost' });
    expect((await clientOf('max').getRoom(room)).members).toBeUndefined();

    const quiz = await host.createRoom({ words: [{ secret: 'otter' }] });
    await friend.joinRoom(quiz.room, 'me', 'Friend');
    await (await friend.start({ room: quiz.room, round: 1 })).guess('otter');
    expect(await host.getRoomCsv(quiz.room, 'me')).toContain('1,Friend,1,0');
    await expect(friend.deleteRoom(quiz.room, 'me')).rejects.toEqual(refusal('not_host'));
    expect((await friend.getPlayer('me')).rooms).toHaveLength(2);
  });

  test('must be named: a token without one is "unauthorized" to the client, as no token is', async () => {
    for (const client of [clientOf(undefined), clientOf(null), createClient(backend.url)]) {
      await expect(client.start()).rejects.toMatchObject({ code: 'unauthorized', status: 401 });
    }
  });
});

test('half of the settings, or an issuer that publishes no keys, gets one clear line', async () => {
  const serve = (...options) => run(['serve', '--port', '0', '--data', folderWith(), ...options]);
  const withIssuer = (url) => serve('--jwt-issuer', url, '--jwt-audience', AUDIENCE);
  expectOneLine(await serve('--jwt-issuer', issuer.url), 2, /--jwt-issuer and --jwt-audience go together/);
  expectOneLine(await serve('--jwt-audience', AUDIENCE), 2, /go together/);
  expectOneLine(await withIssuer(''), 2, /starts with http/);
  expectOneLine(await withIssuer(`${issuer.url}other`), 1, /\(404\) has no jwks_uri\. Check --jwt-issuer/);
});

describe('the terminal', () => {
  const withToken = (token) => ({ env: { ...process.env, WICKEDWORDS_TOKEN: token } });

  test.each([['check'], ['daily', '--url']])('%s names the variable that takes the token', async (...command) =>
    expectOneLine(await run([...command, backend.url], '', withToken('')), 1, /Set WICKEDWORDS_TOKEN/),
  );

  test('check passes with a token, though there is no page', async () => {
    const { stdout } = await run(['check', backend.url], '', withToken(issuer.tokenFor('checker')));
    expect(stdout).toMatch(/ok {2}site: left out.*\nAll is well/);
  });
});
