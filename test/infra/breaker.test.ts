// The breaker's own bundle, with the template's environment, against stand-ins for API Gateway, CloudWatch and SNS.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { eventFor } from '../../dev-server/event';
import { listen } from '../../dev-server/listen';
import { fewWords, synth } from '../support/synth';
import { standUp } from './stand-up';

const stack = synth({
  ...fewWords(),
  alertEmail: 'owner@example.com',
  jwtIssuer: 'https://issuer.example',
  jwtAudience: 'web',
});
const { Description, DefaultRouteSettings, RouteSettings } = stack.all('ApiGatewayV2::Stage')[0];
const [main] = stack.planOf().allowances;
const fromTemplate = JSON.stringify({ Description, DefaultRouteSettings, RouteSettings }).replace(
  /"[A-Z](?=[a-z]\w*":)/g,
  (start) => start.toLowerCase(),
);
const calls = new Set();
let [deployed, control, stage, spent, query, mails, afterUpdate] = [];

function answer({ method, url, headers }, body) {
  if (headers['x-amz-target']?.endsWith('GetMetricData')) {
    calls.add('cloudwatch:GetMetricData');
    query = JSON.parse(body);
    const MetricDataResults = query.MetricDataQueries.map(({ Id, MetricStat }) => ({
      Id,
      StatusCode: spent === undefined ? 'InternalError' : 'Complete',
      Timestamps: [query.StartTime],
      Values: [MetricStat.Metric.MetricName === 'ConsumedReadCapacityUnits' ? (spent ?? 0) / 0.125e-6 : 0],
    }));
    return JSON.stringify({ MetricDataResults });
  }
  if (url === '/') {
    const { Action, ...mail } = Object.fromEntries(new URLSearchParams(body));
    calls.add(`sns:${Action}`);
    mails.push(mail);
    return '<PublishResponse><PublishResult/></PublishResponse>';
  }
  calls.add(`apigateway:${method}`);
  const [, routeKey] = /^\/v2\/apis\/api1\/stages\/%24default(?:\/routesettings\/([^/]+))?$/.exec(url);
  if (method === 'DELETE') delete stage.routeSettings[decodeURIComponent(routeKey)];
  if (method === 'PATCH') {
    const update = JSON.parse(body);
    stage = { ...stage, ...update, routeSettings: { ...stage.routeSettings, ...update.routeSettings }, ...afterUpdate };
  }
  return JSON.stringify(stage);
}

beforeAll(async () => {
  deployed = await standUp(stack);
  control = await listen(createServer(async (request, response) => response.end(answer(request, await text(request)))));
});
afterAll(() => Promise.all([control.stop(), deployed.stop()]));
beforeEach(() => {
  [stage, mails, afterUpdate] = [JSON.parse(fromTemplate), [], undefined];
});

/** Runs the breaker in a month that has cost these dollars, and returns what it logged of the API. */
async function runAt(dollars, event = { source: 'aws.events' }) {
  spent = dollars;
  const { log } = await deployed.run(stack.lambda('BreakerSwitch'), event, { AWS_ENDPOINT_URL: control.url });
  return log ? JSON.parse(log.split('\n')[0]) : undefined;
}

const guessRate = () => stage.routeSettings['POST /games/{id}/guesses'].throttlingRateLimit;
const subjects = () => mails.map(({ Subject }) => Subject);

test("it logs the month's spend and its line, and slows, closes and reopens the API", async () => {
  const { line, ...reading } = await runAt(1);
  expect(reading).toMatchObject({ name: 'API', pace: 'open', spend: expect.closeTo(1) });
  expect([line >= main.headStart, line <= main.headStart + main.rise]).toEqual([true, true]);
  expect(new Date(query.StartTime * 1000).toISOString()).toMatch(/-01T00:00:00.000Z$/);
  expect(JSON.stringify(query)).toContain(stack.lambda('rooms').name);

  expect([(await runAt(line + main.margin / 2)).pace, guessRate()]).toEqual(['slow', expect.closeTo(1.8)]);
  expect([(await runAt(99)).pace, guessRate()]).toEqual(['closed', 0]);
  await runAt(1);
  expect(stage).toEqual(JSON.parse(fromTemplate));
  expect(subjects()).toEqual(['wickedwords API: slow', 'wickedwords API: open']);
  expect(mails[1]).toMatchObject({ TopicArn: 'topic1', Message: expect.stringContaining('spend is $1.00') });
});

test('a drill slows the API, and the next run reopens it', async () => {
  expect([(await runAt(0, { left: 0.05 })).pace, guessRate() < 0.1]).toEqual(['slow', true]);
  await runAt(0);
  expect(stage).toEqual(JSON.parse(fromTemplate));
  await expect(runAt(0, { left: 'none' })).rejects.toThrow('must be a number');
});

test('it reopens a stage that the breaker of the last release left crawling', async () => {
  const crawling = { throttlingRateLimit: 0.0013, throttlingBurstLimit: 1 };
  stage.defaultRouteSettings = crawling;
  for (const key of Object.keys(stage.routeSettings)) stage.routeSettings[key] = crawling;
  await runAt(1);
  expect(stage).toEqual(JSON.parse(fromTemplate));
});

test('if it cannot read the spend, it closes the API, and fails so that Lambda retries', async () => {
  await expect(runAt(undefined)).rejects.toThrow('was not read');
  expect([guessRate(), mails[0].Message]).toEqual([0, expect.stringContaining('could not be read')]);
});

test('it leaves alone a stage that a deploy has changed, even at the same instant', async () => {
  afterUpdate = { description: 'Monthly budget: off' };
  await runAt(99);
  expect([guessRate(), await runAt(99), guessRate(), mails]).toEqual([18, undefined, 18, []]);
});

test('it deletes the throttle of a route that is gone, and its role allows exactly the calls that it makes', async () => {
  stage.routeSettings['GET /gone/{id}'] = stage.defaultRouteSettings;
  calls.clear();
  await runAt(99);
  expect(Object.keys(stage.routeSettings)).toEqual(Object.keys(RouteSettings));
  const allowed = stack.lambda('BreakerSwitch').statements.flatMap(({ Action }) => Action);
  expect(new Set(allowed)).toEqual(new Set([...calls, 'logs:CreateLogStream', 'logs:PutLogEvents']));
});

test('calls with no token go to a function of their own, which answers them with no table and no words', async () => {
  expect(stack.functionBehind('$default').name).toBe(stack.lambda('preflights').name);
  async function statusOf(method) {
    const { event } = eventFor({ method, target: '/games', headers: {}, body: Buffer.alloc(0) });
    return (await deployed.call({ ...event, routeKey: '$default' })).reply.statusCode;
  }
  expect([await statusOf('OPTIONS'), await statusOf('PUT')]).toEqual([204, 404]);
});
