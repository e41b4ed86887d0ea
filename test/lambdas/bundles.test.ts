import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { invoke } from '../../tools/harness/invoke';
import fixture from '../fixtures/format-1/table.json';
import { apiThrough } from '../support/api';
import { functionsWith } from '../support/functions';

const world = functionsWith({ 'en.txt': 'word' });
const bundleOf = (lambda) => join(lambdaFolder(lambda), 'bundle.js');

test('a fault in an action is a 500, logged with frames that lead to the source and with no message', async () => {
  const Item = structuredClone(fixture.items[0]);
  delete Item.game.M.guesses;
  Item.expiresAt.N = '9999999999';
  await world.instance().client.send(new PutItemCommand({ TableName: world.environment.TABLE_NAME, Item }));
  let log;
  const api = apiThrough(async (route, event) => {
    const run = await invoke({ file: bundleOf(route.lambda), events: [event] }, world.environment);
    log = JSON.parse(run.log);
    return run.answers[0].reply;
  });

  const answer = await api.get(`/games/${fixture.games.resigned.id}`);
  expect(answer).toMatchObject({ status: 500, body: { code: 'internal_error' } });
  expect(log).toEqual({
    route: 'GET /games/{id}',
    status: 500,
    ms: expect.any(Number),
    code: 'internal_error',
    error: 'TypeError',
    frames: expect.any(Array),
  });
  for (const frame of log.frames) expect(frame).toMatch(/^(shared|lambdas)\/[\w/-]+\.ts:\d+$/);
  const [file, line] = log.frames[0].split(':');
  expect(readFileSync(join(PACKAGE_ROOT, file), 'utf8').split('\n')[line - 1]).toContain('guesses');
});
