import { createServer, request as forward } from 'node:http';
import { createClient } from '../../clients/http';
import { listen } from '../../dev-server/listen';
import { backendWith, NO_LANGUAGES } from '../support/backend';
import { expectOneLine, run } from '../support/bin';

const backend = backendWith({ 'one.txt': 'crushing' }, NO_LANGUAGES);

async function withServer(answer, use) {
  const server = await listen(createServer(answer));
  await use(server.url).finally(server.stop);
}

test('a lost answer is retried and spends one step', async () => {
  const retries = [];
  const losing = async (url, init) => {
    const response = await fetch(url, init);
    if (url.endsWith('/guesses') && retries.length < 2) throw new TypeError('fetch failed');
    return response;
  };
  const client = createClient(backend.url, { fetch: losing, backoffMs: 1, onRetry: ({ code }) => retries.push(code) });
  const game = await client.start({ mode: 'criss-cross', list: 'one' });
  expect(await game.guess('cr')).toMatchObject({ turn: 1, score: 24 });
  expect(retries).toEqual(['network_error', 'network_error']);
});

test('a start whose answer is lost gives one game, and a deletion whose answer is lost succeeds', async () => {
  const lost = new Set();
  const losingOnce = async (url, init) => {
    const response = await fetch(url, init);
    if (init.method === 'GET' || url.endsWith('/players') || lost.has(url)) return response;
    lost.add(url);
    throw new TypeError('fetch failed');
  };
  const client = createClient(backend.url, { fetch: losingOnce, backoffMs: 1 });
  const { player } = await client.createPlayer();
  const game = await client.start({ player });
  expect((await client.getPlayer(player)).games.map(({ id }) => id)).toEqual([game.state.id]);
  await client.deletePlayer(player);
  expect(lost.size).toBe(2);
});

test('an error keeps its cause', async () => {
  const cause = new TypeError('fetch failed');
  const client = createClient(backend.url, { fetch: () => Promise.reject(cause), attempts: 1 });
  expect((await client.lists().catch((error) => error)).cause).toBe(cause);
});

test('the token is asked for at each attempt', async () => {
  const seen = [];
  await withServer(
    ({ headers }, response) => response.writeHead(seen.push(headers.authorization) < 2 ? 503 : 200).end('{"lists":[]}'),
    (url) => createClient(url, { backoffMs: 1, token: async () => `t${seen.length}` }).lists(),
  );
  expect(seen).toEqual(['Bearer t0', 'Bearer t1']);
});

test.each([
  [401, '{"message":"Unauthorized"}', 'unauthorized', 1],
  [429, '{"message":"Too Many Requests"}', 'throttled', 3],
  [503, '{"message":"Service Unavailable"}', 'unavailable', 3],
  [502, '<html>', 'unavailable', 3],
  [404, '{"message":"Not Found"}', 'route_not_found', 1],
  [200, '<html>Log in to this Wi-Fi', 'unexpected_answer', 1],
  [undefined, undefined, 'timeout', 3],
])("the gateway's %s %s is %s, after %d attempts", async (status, body, code, attempts) => {
  let retries = 0;
  await withServer(
    (_, response) => status && response.writeHead(status).end(body),
    async (url) => {
      const client = createClient(url, {
        attempts: 3,
        backoffMs: 1,
        timeoutMs: status ? 5000 : 20,
        onRetry: () => retries++,
      });
      await expect(client.lists()).rejects.toMatchObject({ name: 'WickedwordsError', code });
    },
  );
  expect(retries + 1).toBe(attempts);
});

test('wickedwords check passes a working backend and fails a broken one', async () => {
  const { status, stdout } = await run(['check', backend.url]);
  expect([status, stdout.match(/^ok {2}[\w-]+/gm).join()]).toEqual([
    0,
    'ok  classic,ok  wicked,ok  nemesis,ok  criss-cross,ok  player,ok  challenge,ok  room,ok  site',
  ]);
  await withServer(
    (_, response) => response.end('{"id":"x","status":"playing","word":"leak"}'),
    async (url) => expectOneLine(await run(['check', url]), 1, /classic failed: The word was shown before the end/),
  );
});

test.each([
  ['/', 502, /site failed: GET \/ answered 502/],
  ['/', 404, /site failed: GET \/ answered 404/],
  ['/', 200, /site failed: GET \/ did not answer with a page/],
  ['/openapi.json', 500, /site failed: GET \/openapi.json answered 500/],
])('wickedwords check fails a backend whose %s answers an empty %d', (path, status, message) =>
  withServer(
    (request, response) => {
      if (request.url === path) response.writeHead(status).end();
      else {
        const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
        request.pipe(forward(backend.url + request.url, { method: request.method, headers: request.headers }, relay));
      }
    },
    async (url) => expectOneLine(await run(['check', url]), 1, message),
  ),
);

test('wickedwords check says why it cannot connect', async () => {
  const { url, stop } = await listen(createServer());
  await stop();
  expectOneLine(await run(['check', url]), 1, /Cannot reach .*\(connection refused\)/);
});
