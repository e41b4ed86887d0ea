import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { Annotations, Match, Template } from 'aws-cdk-lib/assertions';
import { HttpLambdaAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import { CfnTable } from 'aws-cdk-lib/aws-dynamodb';
import { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { CfnBucket } from 'aws-cdk-lib/aws-s3';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { Wickedwords } from '../../infra';
import { throttlesAt } from '../../infra/budget/throttles';
import { DEADLINE_MS } from '../../lambdas/http/handler';
import { ALL_ROUTES } from '../../shared/api/routes';
import { catalogueKey } from '../../shared/words/catalogue';
import { fileWith, folderWith } from '../support/folders';
import { fewWords, validatedSynth } from '../support/synth';

const OURS = [...new Set(ALL_ROUTES.map((route) => route.lambda)), 'BreakerSwitch'];

/**
 * A deployed stage holds a throttle for each of these, and fails to update once its route is gone. A route
 * under a new logical ID would clash with the old one. So a route that is retired stays, as a fallback.
 */
const RELEASED_ROUTES = {
  'POST /games': 'BackendApiWickedwordsPOSTgamesDC538E06',
  'GET /lists': 'BackendApiWickedwordsGETlistsC5AEBABE',
  'POST /challenges': 'BackendApiWickedwordsPOSTchallengesBF6D61B5',
  'POST /games/{id}/guesses': 'BackendApiWickedwordsPOSTgamesidguesses33446B4E',
  'POST /games/{id}/hints': 'BackendApiWickedwordsPOSTgamesidhintsAEA49C27',
  'POST /games/{id}/resignation': 'BackendApiWickedwordsPOSTgamesidresignation976BD6D9',
  'GET /games/{id}': 'BackendApiWickedwordsGETgamesid2018ECE9',
  'GET /games/{id}/review': 'BackendApiWickedwordsGETgamesidreview5CA36AE0',
  'GET /': 'BackendApiWickedwordsGET0E548977',
  'GET /openapi.json': 'BackendApiWickedwordsGETopenapijson5871D0BE',
  'GET /{proxy+}': 'BackendApiWickedwordsGETproxyE3C183D3',
  'POST /{proxy+}': 'BackendApiWickedwordsPOSTproxy3F09BEF1',
  'POST /players': 'BackendApiWickedwordsPOSTplayers5EBF07AD',
  'GET /players/{id}': 'BackendApiWickedwordsGETplayersid15E3479D',
  'DELETE /players/{id}': 'BackendApiWickedwordsDELETEplayersid78423E68',
  'GET /dailies/{date}/results': 'BackendApiWickedwordsGETdailiesdateresultsFD38DCC2',
  'GET /challenges/{id}/results': 'BackendApiWickedwordsGETchallengesidresults2B0CE1EA',
  'DELETE /challenges/{id}': 'BackendApiWickedwordsDELETEchallengesidEB5719DA',
  'GET /manifest.json': 'BackendApiWickedwordsGETmanifestjson68AA3B6D',
  'GET /icon.svg': 'BackendApiWickedwordsGETiconsvg46C78840',
  'GET /service-worker.js': 'BackendApiWickedwordsGETserviceworkerjsE9C65CE6',
  'GET /device.js': 'BackendApiWickedwordsGETdevicejsBA458ED9',
  'GET /device-words.txt': 'BackendApiWickedwordsGETdevicewordstxt889C6E34',
  'HEAD /': 'BackendApiWickedwordsHEADA8FBF039',
  'HEAD /{proxy+}': 'BackendApiWickedwordsHEADproxy495749AC',
  'GET /players/{id}/dailies': 'BackendApiWickedwordsGETplayersiddailies26819D16',
  'POST /rooms': 'BackendApiWickedwordsPOSTroomsCCAD4B51',
  'POST /rooms/{code}/members': 'BackendApiWickedwordsPOSTroomscodemembers416F4298',
  'GET /rooms/{code}': 'BackendApiWickedwordsGETroomscode559AFF28',
  'GET /rooms/{code}/results.csv': 'BackendApiWickedwordsGETroomscoderesultscsv7947DE19',
  'PATCH /rooms/{code}': 'BackendApiWickedwordsPATCHroomscode51933D3D',
  'DELETE /rooms/{code}/members/{member}': 'BackendApiWickedwordsDELETEroomscodemembersmemberE1FF2DB9',
  'DELETE /rooms/{code}': 'BackendApiWickedwordsDELETEroomscodeB22521DB',
  'GET /screens.js': 'BackendApiWickedwordsGETscreensjs444A5FA1',
  'GET /icon.png': 'BackendApiWickedwordsGETiconpngD1335920',
  $default: 'BackendApiWickedwordsPreflightsCEC692AB',
};

const EVERY_SETTING = {
  allowedOrigins: 'https://a.example, http://localhost:5173',
  monthlyBudget: '50',
  callsPerSecond: '200',
  alertEmail: 'owner@example.com',
  dashboard: 'true',
  keepData: 'true',
  jwtIssuer: 'https://issuer.example',
  jwtAudience: 'web, phone',
  domainName: 'play.example.com',
  certificateArn: 'arn:aws:acm:eu-west-1:111111111111:certificate/x',
  languages: 'es',
  blockedWords: fileWith('otter'),
  words: folderWith({ 'pets.txt': 'cat\nя' }),
};

const stacks = {
  default: validatedSynth(),
  'every setting': validatedSynth(EVERY_SETTING),
  'no page and no breaker': validatedSynth({
    website: 'false',
    monthlyBudget: 'off',
    alertEmail: 'a@example.com',
    dashboard: true,
    ...fewWords(),
  }),
  'a large budget and a named site': validatedSynth({
    monthlyBudget: 1000,
    alertEmail: 'a@example.com',
    dashboard: true,
    siteTitle: 'Class 3',
    siteDescription: 'Spelling',
    siteColor: '#0A7D55',
    siteIcon: join(PACKAGE_ROOT, 'clients/web/icon.png'),
    sitePrivacyUrl: 'https://school.example/privacy',
    ...fewWords(),
  }),
};
const stageOf = (stack) => stack.all('ApiGatewayV2::Stage')[0];
/** These are the throttles of an open API. The breaker sets them, or else the template does. */
function throttlesOf(stack) {
  const { RouteSettings, DefaultRouteSettings } = stageOf(stack);
  return RouteSettings ? { ...RouteSettings, $default: DefaultRouteSettings } : throttlesAt(stack.planOf().rates);
}
const totalRateOf = (stack) =>
  Object.values(throttlesOf(stack)).reduce((sum, each) => sum + each.ThrottlingRateLimit, 0);
const routesOf = (stack) =>
  Object.fromEntries(stack.all('ApiGatewayV2::Route').map((each) => [each.RouteKey, each.name]));

describe.each(Object.entries(stacks))('with %s', (_, stack) => {
  test('the table, bucket, API and stage keep their released logical IDs, so an upgrade keeps the data and the URL', () => {
    const types = ['DynamoDB::Table', 'S3::Bucket', 'ApiGatewayV2::Api', 'ApiGatewayV2::Stage'];
    expect(types.flatMap(stack.all).map((each) => each.name)).toEqual([
      'BackendGames13DB2DDE',
      'BackendWordsBucket87F12DD7',
      'BackendApiWickedwords00B4141B',
      'BackendApiWickedwordsStageD4361BDF',
    ]);
  });

  test('no route is dropped that a released stack, or other settings, gave a throttle', () => {
    expect(routesOf(stack)).toMatchObject(RELEASED_ROUTES);
    expect(routesOf(stack)).toEqual(routesOf(stacks.default));
  });

  test('every route has a throttle, and exists before the stage', () => {
    const { $default, ...routes } = routesOf(stack);
    const throttles = throttlesOf(stack);
    expect(Object.keys(throttles).sort()).toEqual(Object.keys(routesOf(stack)).sort());
    expect(stageOf(stack).DependsOn).toEqual(expect.arrayContaining(Object.values(routes)));
    // Some regions allow an account no burst over 1,250.
    for (const { ThrottlingBurstLimit } of Object.values(throttles)) {
      expect(ThrottlingBurstLimit).toBeGreaterThanOrEqual(20);
      expect(ThrottlingBurstLimit).toBeLessThanOrEqual(1250);
    }
  });

  test("no function, CDK's own included, can make its log group again after cdk destroy", () => {
    for (const { Role } of stack.all('Lambda::Function')) {
      const { ManagedPolicyArns, Policies } = stack.resources[Role['Fn::GetAtt'][0]].Properties;
      if (!ManagedPolicyArns) continue;
      expect(Policies[0].PolicyDocument.Statement).toEqual([
        { Effect: 'Deny', Action: 'logs:CreateLogGroup', Resource: '*' },
      ]);
    }
    expect(JSON.stringify(stack.all('IAM::Policy'))).not.toMatch(/logs:(CreateLogGroup|\*)/);
  });

  // CI installs it. cdk-nag and CDK's own validation have already passed, in `validatedSynth`.
  (process.env.CFN_LINT ? test : test.skip)('cfn-lint finds nothing', () => {
    // W3005 is for the dependencies that CDK spells out though they are implied.
    const run = spawnSync(process.env.CFN_LINT, [join(stack.outdir, 'Test.template.json'), '--ignore-checks', 'W3005']);
    expect([run.stdout.toString(), run.status]).toEqual(['', 0]);
  });
});

describe('by default', () => {
  const { template, resources, all, lambda } = stacks.default;
  const stage = stageOf(stacks.default);

  test('the functions suit a new account, and answer well before they time out', () => {
    for (const name of OURS) {
      expect(lambda(name)).toMatchObject({
        Runtime: 'nodejs24.x',
        Architectures: ['arm64'],
        managedPolicies: undefined,
      });
      expect(lambda(name).Timeout * 1000).toBeGreaterThan(3 * DEADLINE_MS);
    }
    for (const each of all('Lambda::Function')) {
      expect(each).not.toHaveProperty('ReservedConcurrentExecutions');
      expect(each.MemorySize).toBeLessThanOrEqual(3008);
    }
  });

  test("each function, CDK's own too, has a log group of its own that expires", () => {
    const groups = all('Lambda::Function').map((each) => each.LoggingConfig.LogGroup.Ref);
    expect(new Set(groups).size).toBe(OURS.length + 2);
    for (const group of groups) expect(resources[group]).toMatchObject({ Properties: { RetentionInDays: 14 } });
  });

  test('no role uses a wildcard action, or may act on every resource where IAM can narrow it', () => {
    const statements = OURS.flatMap((name) => lambda(name).statements);
    expect(statements.filter((each) => [each.Resource].flat().includes('*') || /\*/.test(each.Action))).toEqual([
      { Action: ['cloudwatch:GetMetricData', 'cloudwatch:GetMetricStatistics'], Effect: 'Allow', Resource: '*' },
    ]);
  });

  test('the table is on demand with a TTL and backups, and a deploy cannot drop it', () => {
    expect(all('DynamoDB::Table')).toMatchObject([
      {
        BillingMode: 'PAY_PER_REQUEST',
        TimeToLiveSpecification: { AttributeName: 'expiresAt', Enabled: true },
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        UpdateReplacePolicy: 'Retain',
      },
    ]);
  });

  test('cdk destroy leaves nothing behind', () => {
    expect(Object.values(resources).filter((each) => each.DeletionPolicy === 'Retain')).toEqual([]);
  });

  test('the bucket is private and TLS-only, keeps old lists, and is filled before the functions change', () => {
    expect(Object.values(all('S3::Bucket')[0].PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
    expect(all('S3::BucketPolicy')[0].PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Deny', Condition: { Bool: { 'aws:SecureTransport': 'false' } } }),
    );
    const [upload] = Object.keys(
      template.findResources('Custom::CDKBucketDeployment', { Properties: { Prune: false } }),
    );
    for (const name of ['start', 'guess', 'state', 'review', 'players', 'rooms'])
      expect(lambda(name).DependsOn).toContain(upload);
  });

  test('the throttles add up to 50 calls a second', () => {
    expect(totalRateOf(stacks.default)).toBeCloseTo(50, 0);
  });

  test("the template has no route's throttle, so a deploy cannot reopen a slowed API", () => {
    expect(stage).not.toHaveProperty('RouteSettings');
    expect(stage.DefaultRouteSettings).toEqual({ ThrottlingRateLimit: 1, ThrottlingBurstLimit: 20 });
  });

  test('CORS allows tokens and DELETE, exposes Location and Retry-After, and lets preflights be kept', () => {
    expect(all('ApiGatewayV2::Api')[0].CorsConfiguration).toMatchObject({
      AllowOrigins: ['*'],
      AllowHeaders: expect.arrayContaining(['authorization', 'content-type']),
      AllowMethods: expect.arrayContaining(['GET', 'POST', 'DELETE']),
      ExposeHeaders: ['location', 'retry-after'],
      MaxAge: 86_400,
    });
  });

  test('the breaker runs every five minutes and after each deploy, and needs no alarm', () => {
    const Targets = [{ Arn: { 'Fn::GetAtt': [lambda('BreakerSwitch').name, 'Arn'] } }];
    const status = ['CREATE_COMPLETE', 'UPDATE_COMPLETE', 'UPDATE_ROLLBACK_COMPLETE'];
    const EventPattern = {
      source: ['aws.cloudformation'],
      'detail-type': ['CloudFormation Stack Status Change'],
      detail: { 'stack-id': [{ Ref: 'AWS::StackId' }], 'status-details': { status } },
    };
    expect(all('Events::Rule')).toMatchObject([
      { ScheduleExpression: 'rate(5 minutes)', Targets },
      { EventPattern, Targets },
    ]);
    expect(['CloudWatch::Alarm', 'CloudWatch::Dashboard', 'Budgets::Budget'].flatMap(all)).toEqual([]);
    // Lambda allows 4 KB for all of a function's variables.
    expect(JSON.stringify(lambda('BreakerSwitch').Environment).length).toBeLessThan(3500);
  });

  test('nothing has a fixed name or region, so two stacks fit anywhere', () => {
    const text = JSON.stringify(resources);
    expect(text).not.toMatch(/"(Function|Table|Bucket|Role|LogGroup|Alarm|Topic|Layer)Name":"/);
    expect(text).not.toMatch(/(us|eu|ap)-[a-z]+-\d/);
    template.hasOutput('ApiUrl', { Value: { 'Fn::GetAtt': [Match.anyValue(), 'ApiEndpoint'] } });
  });

  test("the stack prints the table's name", () => {
    template.hasOutput('TableName', { Value: { Ref: all('DynamoDB::Table')[0].name } });
  });
});

describe('with every setting', () => {
  const { all, stack, template, resources, lambda, functionBehind } = stacks['every setting'];

  test('CORS is narrowed, the domain is mapped, and the deploy shows how each list was read', () => {
    expect(all('ApiGatewayV2::Api')[0].CorsConfiguration.AllowOrigins).toEqual([
      'https://a.example',
      'http://localhost:5173',
    ]);
    expect(all('ApiGatewayV2::ApiMapping')).toHaveLength(1);
    template.hasOutput('ApiUrl', { Value: 'https://play.example.com' });
    Annotations.fromStack(stack).hasWarning('*', Match.stringLikeRegexp('pets: 1 line left out'));
    Annotations.fromStack(stack).hasInfo('*', Match.stringLikeRegexp('pets: .*cat'));
  });

  test('every route but that of preflights needs a token, and the page is left out', () => {
    const [authorizer] = all('ApiGatewayV2::Authorizer');
    expect(authorizer.JwtConfiguration).toEqual({ Issuer: 'https://issuer.example', Audience: ['web', 'phone'] });
    const open = all('ApiGatewayV2::Route').filter(
      (each) => each.AuthorizationType !== 'JWT' || each.AuthorizerId.Ref !== authorizer.name,
    );
    expect(open.map((each) => each.RouteKey)).toEqual(['$default']);
    expect(functionBehind('GET /').name).toBe(lambda('state').name);
    expect(Object.keys(resources).join()).not.toContain('Backendsite');
  });

  test("preflights get the share that the page does not use, and the routes' total stays", () => {
    expect(throttlesOf(stacks['every setting']).$default.ThrottlingRateLimit).toBeGreaterThan(0.1 * 200);
    expect(totalRateOf(stacks['every setting']) / 200).toBeCloseTo(1);
  });

  test('cdk destroy keeps the table and the bucket, unemptied', () => {
    const kept = Object.values(resources).filter((each) => each.DeletionPolicy === 'Retain');
    expect(kept.map((each) => each.Type)).toEqual([
      'AWS::DynamoDB::Table',
      'AWS::S3::Bucket',
      'AWS::S3::BucketPolicy',
      'Custom::S3AutoDeleteObjects',
    ]);
  });

  test('the owner hears of 5xx, of the real bill, and from the breaker', () => {
    const topic = { Ref: all('SNS::Topic')[0].name };
    const alarms = all('CloudWatch::Alarm');
    const told = { AlarmActions: [topic], OKActions: [topic] };
    expect(all('SNS::Subscription')).toMatchObject([{ Protocol: 'email', Endpoint: 'owner@example.com' }]);
    expect(alarms).toMatchObject([{ ...told, MetricName: '5xx', Threshold: 1 }]);
    expect(all('Budgets::Budget')).toMatchObject([
      {
        Budget: { TimeUnit: 'MONTHLY', BudgetLimit: { Amount: 50, Unit: 'USD' } },
        NotificationsWithSubscribers: [{ Subscribers: [{ Address: 'owner@example.com' }] }],
      },
    ]);
    for (const { name } of alarms) expect(JSON.stringify(all('SNS::TopicPolicy'))).toContain(name);
    expect(all('Lambda::EventInvokeConfig')).toMatchObject([
      { FunctionName: { Ref: lambda('BreakerSwitch').name }, DestinationConfig: { OnFailure: { Destination: topic } } },
    ]);
    expect(lambda('BreakerSwitch').statements).toContainEqual({
      Action: 'sns:Publish',
      Effect: 'Allow',
      Resource: topic,
    });
  });

  test("the dashboard draws the month's spend against its line, and needs no custom metric", () => {
    const parts = all('CloudWatch::Dashboard')[0].DashboardBody['Fn::Join'][1];
    const { widgets } = JSON.parse(parts.map((part) => part.Ref ?? part).join(''));
    const [spend, ...others] = widgets.map((widget) => widget.properties);
    expect(spend.query).toContain(lambda('BreakerSwitch').LoggingConfig.LogGroup.Ref);
    expect(spend.query).toMatch(/max\(spend\).+max\(line\)/);
    expect(others.map(({ title }) => title)).toEqual([
      'Errors',
      'Latency',
      'Games started, won and lost',
      'Errors by code',
    ]);
    for (const name of ['start', 'guess']) expect(others[2].query).toContain(lambda(name).LoggingConfig.LogGroup.Ref);
    expect(all('Logs::MetricFilter')).toEqual([]);
  });
});

test('languages and blockedWords change the lists that are deployed', () => {
  function sizesOfLists({ outdir, template, lambda }) {
    const [upload] = Object.values(template.findResources('Custom::CDKBucketDeployment'));
    const folder = join(outdir, `asset.${upload.Properties.SourceObjectKeys[0].replace('.zip', '')}`);
    const key = catalogueKey(lambda('start').Environment.Variables.CATALOGUE_HASH);
    const { lists } = JSON.parse(readFileSync(join(folder, key), 'utf8'));
    return Object.fromEntries(
      lists.map(({ name, buckets }) => [name, buckets.reduce((sum, { words }) => sum + words, 0)]),
    );
  }
  const [usual, changed] = [stacks.default, stacks['every setting']].map(sizesOfLists);
  expect(['es-food', 'fr-food'].map((name) => [name in usual, name in changed])).toEqual([
    [true, true],
    [true, false],
  ]);
  expect(changed['en-large']).toBe(usual['en-large'] - 1);
});

test('monthlyBudget=off removes the breaker, and the deploy writes every throttle', () => {
  const off = stacks['no page and no breaker'];
  expect([off.all('CloudWatch::Alarm').map((each) => each.MetricName), off.all('Events::Rule')]).toEqual([['5xx'], []]);
  const [before, after] = [stageOf(stacks.default), stageOf(off)];
  for (const name of ['Description', 'DefaultRouteSettings']) expect(after[name]).not.toEqual(before[name]);
  expect(totalRateOf(off)).toBeCloseTo(100, 0);
});

test('throttles grow with the budget', () => {
  expect(totalRateOf(stacks['a large budget and a named site']) / 2500).toBeCloseTo(1);
});

test('jwtAudience takes an array, and a region with no AWS Budgets gets a warning in place of a failed deploy', () => {
  const region = 'eu-south-2';
  const stack = new Stack(new App({ outdir: folderWith() }), 'Test', { env: { region } });
  const signIn = { jwtIssuer: 'https://a.example', jwtAudience: ['web', 'phone'] };
  new Wickedwords(stack, 'Backend', { ...signIn, alertEmail: 'a@example.com', ...fewWords() });
  const template = Template.fromStack(stack);
  template.hasResourceProperties('AWS::ApiGatewayV2::Authorizer', { JwtConfiguration: { Audience: ['web', 'phone'] } });
  template.resourceCountIs('AWS::Budgets::Budget', 0);
  Annotations.fromStack(stack).hasWarning('*', Match.stringLikeRegexp(`AWS Budget in ${region}`));
  expect(() => new Wickedwords(stack, 'None', { ...signIn, jwtAudience: [] })).toThrow('neither empty');
});

test('the construct takes any authorizer, and its httpApi has a URL', () => {
  const stack = new Stack(new App({ outdir: folderWith() }));
  const authorizer = new HttpLambdaAuthorizer('Mine', Lambda.fromFunctionName(stack, 'Check', 'check'));
  const { httpApi } = new Wickedwords(stack, 'Backend', { authorizer, ...fewWords() });
  expect(httpApi.url).toMatch(/^https:\/\/.+\.execute-api\..+\/$/);
  Template.fromStack(stack).resourcePropertiesCountIs(
    'AWS::ApiGatewayV2::Route',
    { AuthorizationType: 'CUSTOM' },
    ALL_ROUTES.length,
  );
  expect(
    () => new Wickedwords(stack, 'Both', { jwtIssuer: 'https://a.example', jwtAudience: 'a', authorizer }),
  ).toThrow('not both');
});

test.each([
  [{ monthlyBudget: 'ten' }, /monthlyBudget must be a number/],
  [{ monthlyBudget: '0' }, /from 1 up/],
  [{ callsPerSecond: '5000' }, /Lower callsPerSecond, or raise monthlyBudget to \d+ /],
  [{ callsPerSecond: '10001', monthlyBudget: 'off' }, /from 1 to 10000/],
  [{ alertEmail: 'nobody' }, /email address/],
  [{ allowedOrigins: 'capacitor://localhost' }, /use allowedOrigins=\*/],
  [{ jwtIssuer: 'https://a.example' }, /together/],
  [{ jwtIssuer: '', jwtAudience: '' }, /neither empty/],
  [{ jwtIssuer: 'https://a.example', jwtAudience: 'web,' }, /neither empty/],
  [{ jwtIssuer: 'a.example', jwtAudience: 'a' }, /https:/],
  [{ keepData: 'yes' }, /keepData must be true or false/],
  [{ languages: 'klingon' }, /klingon/],
  [{ allowedOrigins: 'https://a.example/' }, /no path/],
  [{ website: 'no' }, /true or false/],
  [{ domainName: 'a.example' }, /together/],
  [{ words: 'no-such-folder' }, /Cannot read the folder/],
])('%j stops the deploy', (context, message) =>
  expect(() => validatedSynth({ ...fewWords(), ...context })).toThrow(message),
);

test("a fault found by cdk-nag, or by CDK's own validation, is fatal", () => {
  expect(() => validatedSynth(fewWords(), (stack) => new CfnBucket(stack, 'Open'))).toThrow('AwsSolutions-S10');
  const misspell = (stack) =>
    stack.node
      .findAll()
      .find((each) => each instanceof CfnTable)
      .addPropertyOverride('BillingMood', 'x');
  expect(() => validatedSynth(fewWords(), misspell)).toThrow('BillingMood');
});
