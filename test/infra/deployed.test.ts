import { GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { eventFor } from '../../dev-server/event';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { ALL_ROUTES } from '../../shared/api/routes';
import { apiThrough } from '../support/api';
import { fewWords, synth } from '../support/synth';
import { standUp } from './stand-up';

const stack = synth({ ...fewWords(), sitePrivacyUrl: 'https://school.example/privacy' });
const { lambda } = stack;
const bareEvent = (method, target) => eventFor({ method, target, headers: {}, body: Buffer.alloc(0) }).event;
let deployed;

beforeAll(async () => {
  deployed = await standUp(stack);
});
afterAll(() => deployed.stop());

test('every mode plays, with players and results, and each role allows exactly the calls that were made', async () => {
  const made = Object.fromEntries(ALL_ROUTES.map((route) => [route.lambda, []]));
  const api = apiThrough(async (route, event) => {
    deployed.aws.calls.length = 0;
    const { reply, log } = await deployed.call(event);
    expect(JSON.parse(log)).toMatchObject({ route: event.routeKey, status: reply.statusCode });
    made[route.lambda].push(...deployed.aws.calls);
    return reply;
  });

  const { player } = (await api.post('/players', {})).body;
  const { challenge, key } = (await api.post('/challenges', { secret: 'plants' })).body;
  const plays = [
    [{ challenge, player }, ['e', 'plants']],
    [{ mode: 'classic', list: 'few', maxMisses: 1 }, ['p', 'z']],
    [{ mode: 'wicked', list: 'few', debug: true }, ['e', 'plants']],
    [{ mode: 'nemesis', list: 'few' }, ['planet', 'plants']],
    [{ mode: 'criss-cross', list: 'few', length: 6 }, ['pl', 'ane', 'ane', 'net', 'anet', 'zzzzzz']],
  ];
  const games = [];
  for (const [settings, [first, ...guesses]] of plays) {
    const begun = await api.play(await api.start(settings), [first]);
    expect(await api.read(begun)).toEqual(begun);
    const game = await api.play(begun, guesses);
    expect(game.word).toMatch(/^plan(et|ts)$/);
    expect((await api.get(`/games/${game.id}/review`)).body.moves[0].wordsBefore).toBeGreaterThan(1);
    games.push(game);
  }
  expect((await api.get(`/players/${player}`)).body.modes).toMatchObject({ classic: { played: 1, won: 1 } });
  expect((await api.get('/dailies/2027-01-01/results?list=few')).body.played).toBe(0);
  expect((await api.call('DELETE', `/challenges/${challenge}?key=${key}`)).status).toBe(204);
  // A last move clears away the results that it added while its challenge was being deleted.
  const Item = { pk: `results#${challenge}#0`, format: 2, members: new Set(['late']), expiresAt: 2 ** 32 };
  const client = connectToDynamoDb(deployed.aws.environment);
  await client.send(new PutCommand({ TableName: deployed.aws.environment.TABLE_NAME, Item }));
  // A read of a player counts a game whose last move was cut off.
  const daily = await api.start({ daily: new Date().toISOString().slice(0, 10), list: 'few', player });
  const cutOff = { TableName: deployed.aws.environment.TABLE_NAME, Key: { pk: `game#${daily.id}` } };
  const { Item: stored } = await client.send(new GetCommand(cutOff));
  await client.send(new PutCommand({ ...cutOff, Item: { ...stored, game: { ...stored.game, status: 'lost' } } }));
  expect((await api.get(`/players/${player}`)).body.modes.classic.played).toBe(2);
  client.destroy();
  await api.guess({ ...games[0], turn: 1 }, 'plants');
  const { room } = (await api.post('/rooms', { player, list: 'few' })).body;
  const { member } = (await api.post(`/rooms/${room}/members`, { player, name: 'Row 3' })).body;
  expect((await api.get(`/rooms/${room}?player=${player}`)).body.members).toMatchObject([{ member, name: 'Row 3' }]);
  const pupil = (await api.post('/players', {})).body.player;
  await api.post(`/rooms/${room}/members`, { player: pupil, name: 'Row 4' });
  expect((await api.call('DELETE', `/players/${pupil}`)).status).toBe(204);
  expect((await api.call('DELETE', `/rooms/${room}?player=${player}`)).status).toBe(204);
  expect((await api.get('/nowhere')).body.code).toBe('route_not_found');

  for (const [name, calls] of Object.entries(made)) {
    const used = calls.map((call) =>
      call.action === 's3:GetObject' ? `${call.action} /${call.request.split('/')[2]}/*` : call.action,
    );
    const allowed = lambda(name).statements.flatMap(({ Action, Resource }) =>
      Action === 's3:GetObject' ? [Resource].flat().map((arn) => `${Action} ${arn['Fn::Join'][1].at(-1)}`) : Action,
    );
    expect([name, new Set(allowed)]).toEqual([name, new Set([...used, 'logs:CreateLogStream', 'logs:PutLogEvents'])]);
  }
});

test('the site function serves the page, with the link to the privacy notice', async () => {
  const { reply } = await deployed.call(bareEvent('GET', '/'));
  expect(Buffer.from(reply.body, 'base64').toString()).toContain('<title>wickedwords</title>');
  expect(Buffer.from(reply.body, 'base64').toString()).toContain('school.example/privacy');
});

test('the default route answers a preflight, and says that anything else is not found', async () => {
  const statusOf = async (method) =>
    (await deployed.call({ ...bareEvent(method, '/games'), routeKey: '$default' })).reply.statusCode;
  expect([await statusOf('OPTIONS'), await statusOf('PUT')]).toEqual([204, 404]);
});
