// The breaker's own bundle, with the template's environment, against stand-ins for API Gateway, CloudWatch and SNS.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { listen } from '../../dev-server/listen';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { throttlesAt } from '../../infra/budget/throttles';
import { fewWords, synth } from '../support/synth';
import { breakerOf } from './month';
import { standUp } from './stand-up';

const stack = synth({ ...fewWords(), alertEmail: 'owner@example.com' });
const { Description, DefaultRouteSettings } = stack.all('ApiGatewayV2::Stage')[0];
const plan = stack.planOf();
const { $default, ...RouteSettings } = throttlesAt(plan.rates);
/** API Gateway's own answers have their names in camel case. */
const stageWith = (settings) =>
  JSON.parse(
    JSON.stringify({ Description, ...settings }).replace(/"[A-Z](?=[a-z]\w*":)/g, (start) => start.toLowerCase()),
  );
const openStage = () => stageWith({ DefaultRouteSettings: $default, RouteSettings });
const calls = new Set();
let [deployed, control, stage, metrics, queries, statuses, mails, afterUpdate] = [];

/** `metrics` has the first hour's figures, each under its metric's name and what it is of. */
function answerOfCloudWatch(action, query) {
  calls.add(`cloudwatch:${action}`);
  queries.push({ action, ...query });
  const { MetricStat, Id } = query.MetricDataQueries?.[0] ?? {};
  const { Namespace, MetricName, Dimensions } = MetricStat?.Metric ?? query;
  const figures = metrics[`${Namespace} ${MetricName} ${Dimensions[0].Name}=${Dimensions[0].Value}`];
  if (!MetricStat) return { Datapoints: figures ? [{ Timestamp: query.StartTime, ...figures }] : [] };
  const points = figures && { Timestamps: [query.StartTime], Values: [figures[MetricStat.Stat]] };
  return { MetricDataResults: [{ Id, StatusCode: statuses.shift() ?? 'Complete', ...points }] };
}

function answer({ method, url, headers }, body) {
  const target = headers['x-amz-target'];
  if (target) return JSON.stringify(answerOfCloudWatch(target.split('.').at(-1), JSON.parse(body)));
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
  [stage, metrics, queries, statuses, mails, afterUpdate] = [openStage(), {}, [], [], [], undefined];
});

const ofTable = (metric) => `AWS/DynamoDB ${metric} TableName=${deployed.aws.environment.TABLE_NAME}`;

/** Runs the breaker in a month whose reads have cost these dollars, and returns what it logged. */
async function runAt(dollars, event = { source: 'aws.events' }) {
  metrics[ofTable('ConsumedReadCapacityUnits')] = { Sum: dollars / 0.125e-6 };
  const { log } = await deployed.run(stack.lambda('BreakerSwitch'), event, { AWS_ENDPOINT_URL: control.url });
  return log ? JSON.parse(log) : undefined;
}

const GUESS = 'POST /games/{id}/guesses';
const guessSpeed = () => stage.routeSettings[GUESS].throttlingRateLimit / plan.rates[GUESS];
const subjects = () => mails.map(({ Subject }) => Subject);

test("it logs the month's spend and its line, and slows, closes and reopens the API", async () => {
  const { line, ...reading } = await runAt(1);
  expect(reading).toEqual({ pace: 'open', spend: expect.closeTo(1) });
  expect(line).toBeGreaterThanOrEqual(plan.headStart);
  expect(line).toBeLessThanOrEqual(plan.headStart + plan.rise);

  expect((await runAt(line + plan.margin / 2)).pace).toBe('slow');
  expect(guessSpeed()).toBeCloseTo(0.2);
  expect((await runAt(99)).pace).toBe('closed');
  expect(guessSpeed()).toBe(0);
  await runAt(1);
  expect(stage).toEqual(openStage());
  expect(subjects()).toEqual(['wickedwords API: slow', 'wickedwords API: open']);
  expect(mails[1]).toMatchObject({ TopicArn: 'topic1', Message: expect.stringContaining('spend is $1.00') });
});

test('it prices every metric, of every function', async () => {
  const ofFunction = (name) => `AWS/Lambda Duration FunctionName=${stack.lambda(name).name}`;
  metrics = {
    'AWS/ApiGateway IntegrationLatency ApiId=api1': { 'TC(0.5:60000)': 5000 },
    'AWS/ApiGateway DataProcessed ApiId=api1': { Sum: 2 ** 30 },
    [ofTable('ConsumedWriteCapacityUnits')]: { Sum: 7000 },
    [ofFunction('state')]: { SampleCount: 1000, Sum: 15_000 },
    [ofFunction('players')]: { SampleCount: 2000, Sum: 60_000 },
  };
  const gateway = 5000 + 2048;
  const functions = 3000 * 0.275 + 75_000 * 0.0133334;
  const answers = (1000 * 14_000 + 2000 * 122_000) * 0.00009;
  const spend = (await runAt(0)).spend * 1e6;
  expect(spend / (gateway + functions + 7000 * 1.075 + answers)).toBeCloseTo(1, 3);
});

test('it reads the month by the hour, and only one metric is outside the free allowance', async () => {
  await runAt(0);
  const [free, billed] = ['GetMetricStatistics', 'GetMetricData'].map((name) =>
    queries.filter(({ action }) => action === name),
  );
  expect(billed.flatMap((query) => query.MetricDataQueries)).toMatchObject([{ MetricStat: { Period: 3600 } }]);
  expect(free).toMatchObject(Array(3 + breakerOf(stack).functions.length).fill({ Period: 3600 }));
  for (const { StartTime } of queries) expect(new Date(StartTime * 1000).toISOString()).toMatch(/-01T00:00:00.000Z$/);
});

test('it opens the stage of a first deploy, and mails nobody', async () => {
  stage = stageWith({ DefaultRouteSettings });
  await runAt(0, { source: 'aws.cloudformation' });
  expect(stage).toEqual(openStage());
  expect(mails).toEqual([]);
});

test('the drill of docs/deploying.md gives the lists a burst of under 40 and a call about twice a minute, until the next run', async () => {
  const [, payload] = /--payload '(.+?)'/.exec(readFileSync(join(PACKAGE_ROOT, 'docs/deploying.md'), 'utf8'));
  await runAt(0, JSON.parse(payload));
  const { throttlingRateLimit, throttlingBurstLimit } = stage.routeSettings['GET /lists'];
  expect(throttlingBurstLimit).toBeLessThan(40);
  expect(1 / throttlingRateLimit).toBeGreaterThan(20);
  expect(1 / throttlingRateLimit).toBeLessThan(45);
  await runAt(0);
  expect(stage).toEqual(openStage());
  await expect(runAt(0, { left: 'none' })).rejects.toThrow('must be a number');
});

test('it reopens a stage that the breaker of the last release left crawling', async () => {
  const crawling = { throttlingRateLimit: 0.0013, throttlingBurstLimit: 1 };
  stage.defaultRouteSettings = crawling;
  for (const key of Object.keys(stage.routeSettings)) stage.routeSettings[key] = crawling;
  await runAt(1);
  expect(stage).toEqual(openStage());
});

test.each(['PartialData', 'InternalError'])('after %s it asks again, and leaves the API open', async (status) => {
  statuses = [status];
  expect((await runAt(1)).pace).toBe('open');
  expect(stage).toEqual(openStage());
});

test('if it cannot read the spend, it closes the API, and fails so that Lambda retries', async () => {
  statuses = Array(3).fill('InternalError');
  await expect(runAt(1)).rejects.toThrow('no complete count');
  expect(guessSpeed()).toBe(0);
  expect(mails[0].Message).toContain('could not be read');
});

test('it leaves alone a stage that a deploy has changed, even at the same instant', async () => {
  afterUpdate = { description: 'Monthly budget: off' };
  await runAt(99);
  expect(guessSpeed()).toBe(1);
  expect(await runAt(99)).toBeUndefined();
  expect(guessSpeed()).toBe(1);
  expect(mails).toEqual([]);
});

test('it deletes the throttle of a route that is gone, and its role allows exactly the calls that it makes', async () => {
  stage.routeSettings['GET /gone/{id}'] = stage.defaultRouteSettings;
  calls.clear();
  await runAt(99);
  expect(Object.keys(stage.routeSettings)).toEqual(Object.keys(RouteSettings));
  const allowed = stack.lambda('BreakerSwitch').statements.flatMap(({ Action }) => Action);
  expect(new Set(allowed)).toEqual(new Set([...calls, 'logs:CreateLogStream', 'logs:PutLogEvents']));
});
