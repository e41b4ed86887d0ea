import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { PutCommand } from '@aws-sdk/lib-dynamodb';
import { eventFor } from '../../dev-server/event';
import { listen } from '../../dev-server/listen';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { ALL_ROUTES } from '../../shared/api/routes';
import { apiThrough } from '../support/api';
import { fewWords, synth } from '../support/synth';
import { standUp } from './stand-up';

const stack = synth(fewWords());
const { all, lambda } = stack;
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
  expect((await api.get(`/players/${player}`)).body.modes).toEqual({ classic: { played: 1, won: 1 } });
  expect((await api.get('/dailies/2027-01-01/results?list=few')).body.played).toBe(0);
  expect((await api.call('DELETE', `/challenges/${challenge}?key=${key}`)).status).toBe(204);
  // A last move clears away the results that it added while its challenge was being deleted.
  const Item = { pk: `results#${challenge}#0`, format: 2, members: new Set(['late']), expiresAt: 2 ** 32 };
  const client = connectToDynamoDb(deployed.aws.environment);
  await client.send(new PutCommand({ TableName: deployed.aws.environment.TABLE_NAME, Item }));
  client.destroy();
  await api.guess({ ...games[0], turn: 1 }, 'plants');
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

test('the site function serves the page', async () => {
  const { reply } = await deployed.call(bareEvent('GET', '/'));
  expect(Buffer.from(reply.body, 'base64').toString()).toContain('<title>wickedwords</title>');
});

test('the default route answers a preflight, and says that anything else is not found', async () => {
  const statusOf = async (method) =>
    (await deployed.call({ ...bareEvent(method, '/games'), routeKey: '$default' })).reply.statusCode;
  expect([await statusOf('OPTIONS'), await statusOf('PUT')]).toEqual([204, 404]);
});

describe('the breaker, against a stand-in for API Gateway and CloudWatch', () => {
  const { Description, DefaultRouteSettings, RouteSettings } = all('ApiGatewayV2::Stage')[0];
  const { allowance, debtLimits } = stack.planOf();
  const fromTemplate = JSON.stringify({ Description, DefaultRouteSettings, RouteSettings }).replace(
    /"[A-Z](?=[a-z]\w*":)/g,
    (start) => start.toLowerCase(),
  );
  const Metrics = [{ Id: 'expr_1', Expression: all('CloudWatch::Alarm')[0].Metrics[0].Expression }];
  let [control, stage, cloudWatch, afterUpdate, calls] = [];

  function answer({ method, url, headers }, body) {
    const call = headers['x-amz-target']?.split('.').at(-1);
    calls.add(call ? `cloudwatch:${call}` : `apigateway:${method}`);
    if (call === 'DescribeAlarms') {
      const alarm = { StateValue: cloudWatch.state, Metrics, AlarmConfigurationUpdatedTimestamp: cloudWatch.setAt };
      return { MetricAlarms: body.AlarmNames[0] === 'alarm1' ? [alarm] : [] };
    }
    if (call === 'GetMetricData') {
      expect(body.MetricDataQueries).toEqual(Metrics);
      const days = Math.ceil((body.EndTime - body.StartTime) / 86_400);
      const Values = cloudWatch.allowances?.slice(0, days).map((count) => count * allowance);
      const Timestamps = Values?.map((_, age) => body.StartTime + (days - 1 - age) * 86_400);
      return { MetricDataResults: [{ Values, Timestamps, StatusCode: Values ? 'Complete' : 'InternalError' }] };
    }
    const [, routeKey] = /^\/v2\/apis\/api1\/stages\/%24default(?:\/routesettings\/([^/]+))?$/.exec(url);
    if (method === 'DELETE') delete stage.routeSettings[decodeURIComponent(routeKey)];
    if (method === 'PATCH') {
      stage = { ...stage, ...body, routeSettings: { ...stage.routeSettings, ...body.routeSettings }, ...afterUpdate };
    }
    return stage;
  }

  beforeAll(async () => {
    calls = new Set();
    control = await listen(
      createServer(async (request, response) =>
        response.end(JSON.stringify(answer(request, JSON.parse((await text(request)) || '{}')))),
      ),
    );
  });
  afterAll(() => control.stop());
  beforeEach(() => {
    stage = JSON.parse(fromTemplate);
    afterUpdate = undefined;
  });

  /** `allowances` is each day's spend, the latest first. */
  async function paceAt(state, allowances, { daysSinceSet = 39.99, source = 'aws.events' } = {}) {
    cloudWatch = { state, allowances, setAt: Date.now() / 1000 - daysSinceSet * 86_400 };
    const { log } = await deployed.run(lambda('BreakerSwitch'), { source }, { AWS_ENDPOINT_URL: control.url });
    return /pace: '(\w+)'/.exec(log)[1];
  }
  const rate = () =>
    [stage.defaultRouteSettings, ...Object.values(stage.routeSettings)].reduce(
      (sum, each) => sum + each.throttlingRateLimit,
      0,
    );

  test('it slows, crawls and stops as the debt grows, and then restores the template', async () => {
    expect([await paceAt('OK'), rate()]).toEqual(['open', 100]);
    expect(await paceAt('ALARM', [1.01])).toBe('slow');
    const slow = rate();
    expect(await paceAt('ALARM', [1.1 + debtLimits.crawl / allowance])).toBe('crawl');
    expect([rate() > 0, rate() < slow, slow < 1]).toEqual([true, true, true]);
    expect([await paceAt('ALARM', [99]), rate()]).toEqual(['stopped', 0]);
    expect(await paceAt('OK', [0, 2.5])).toBe('slow');
    expect(await paceAt('OK', [0, 0, 2.5])).toBe('open');
    expect(stage).toEqual(JSON.parse(fromTemplate));
  });

  test("the alarm's event slows the API at once, and never pays to read the spend", async () => {
    const onEvent = (state) => paceAt(state, undefined, { source: 'aws.cloudwatch' });
    expect([await onEvent('OK'), await onEvent('ALARM'), await onEvent('ALARM')]).toEqual([
      'unchanged',
      'slow',
      'unchanged',
    ]);
  });

  test('it does not hold what an earlier budget allowed against this one', async () => {
    expect(await paceAt('ALARM', [1.01, 1, 100], { daysSinceSet: 1.99 })).toBe('slow');
  });

  test('if it cannot read the spend, it crawls, and fails so that the owner hears', async () => {
    await expect(paceAt('ALARM', undefined)).rejects.toThrow('The spend was not read');
    expect(rate()).toBeLessThan(0.5);
  });

  test('it leaves alone a stage that a deploy has changed, even at the same instant', async () => {
    afterUpdate = { description: 'Monthly budget: off' };
    await paceAt('ALARM', [99]);
    expect([rate(), await paceAt('ALARM', [99]), rate()]).toEqual([100, 'unchanged', 100]);
  });

  test('it deletes the throttle of a route that is gone', async () => {
    stage.routeSettings['GET /gone/{id}'] = stage.defaultRouteSettings;
    await paceAt('OK');
    expect(stage).toEqual(JSON.parse(fromTemplate));
  });

  test('its role allows exactly the calls that it makes', async () => {
    stage.routeSettings['GET /gone'] = stage.defaultRouteSettings;
    await paceAt('ALARM', [2]);
    const allowed = lambda('BreakerSwitch').statements.flatMap(({ Action }) => Action);
    expect(new Set(allowed)).toEqual(new Set([...calls, 'logs:CreateLogStream', 'logs:PutLogEvents']));
  });
});
