import { createServer } from 'node:http';
import { createClient } from '../../clients/http';
import { listen } from '../../lambdas/local/listen';
import { backendWith } from '../support/backend';
import { expectOneLine, run } from '../support/bin';

const backend = backendWith({ 'one.txt': 'crushing' });

async function withServer(answer, use) {
  const server = await listen(createServer(answer));
  await use(server.url).finally(server.stop);
}

test('it keeps the turn, even for moves made without waiting', async () => {
  const game = await createClient(`${backend.url}/`).start({ list: 'one' });
  const results = await Promise.allSettled([
    game.guess('c'),
    game.guess('c'),
    game.guess('x'),
    game.hint(),
    game.resign(),
  ]);
  expect(results.map(({ value, reason }) => value?.turn ?? reason.code)).toEqual([1, 'already_guessed', 2, 3, 4]);
  expect((await game.review()).word).toBe('crushing');
});

test('a conflict brings it up to date', async () => {
  const client = createClient(backend.url);
  const game = await client.start({ list: 'one' });
  await (await client.resume(game.state.id)).guess('c');
  await expect(game.guess('r')).rejects.toMatchObject({ code: 'stale_turn', status: 409 });
  expect((await game.guess('r')).pattern).toBe('cr______');
});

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

test.each([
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
    'ok  classic,ok  wicked,ok  nemesis,ok  criss-cross',
  ]);
  await withServer(
    (_, response) => response.end('{"id":"x","status":"playing","word":"leak"}'),
    async (url) => expectOneLine(await run(['check', url]), 1, /classic failed: The word was shown before the end/),
  );
});
