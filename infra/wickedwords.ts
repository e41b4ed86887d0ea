import { hash } from 'node:crypto';
import type { DomainName, HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpJwtAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { ALL_ROUTES, type ServedRoute } from '../shared/api/routes';
import { readBrand } from '../site';
import { apiFunction, siteFunction } from './api-functions';
import { addAwsBudget } from './aws-budget';
import { addedBytes, largestAnswerOf } from './budget/answer-sizes';
import { Breaker } from './budget/construct';
import { loadsOf } from './budget/loads';
import { planFor } from './budget/plan';
import { throttlesAt } from './budget/throttles';
import { gamesTable } from './games-table';
import { FALLBACK_LAMBDA, GameApi } from './http-api';
import { addAlerts, addDashboard } from './monitoring';
import { audiencesOf, checkProps, DEFAULT_MONTHLY_BUDGET, defaultCallsPerSecond, type WickedwordsProps } from './props';
import { WordStorage } from './word-storage';

/**
 * Creates the whole backend: an HTTP API, its Lambda functions, the games table, the word lists and a
 * circuit breaker that limits spending.
 */
export class Wickedwords extends Construct {
  /** The API's base URL has no trailing slash. */
  readonly url: string;
  readonly httpApi: HttpApi;
  readonly table: Table;
  /** `wickedwords admin` takes this name. */
  readonly tableName: string;
  /** If you set a custom domain, point your DNS record at this domain's `regionalDomainName`. */
  readonly domain?: DomainName;
  /** The circuit breaker's function is absent when the budget is `off`. */
  readonly breaker?: Lambda;

  constructor(scope: Construct, id: string, props: WickedwordsProps = {}) {
    super(scope, id);
    checkProps(props);
    const brand = readBrand(props.site);
    const { monthlyBudget = DEFAULT_MONTHLY_BUDGET, keepData = false, alertEmail, jwtIssuer } = props;
    const { callsPerSecond = defaultCallsPerSecond(monthlyBudget), allowedOrigins, domain } = props;
    const authorizer = jwtIssuer
      ? new HttpJwtAuthorizer('SignIn', jwtIssuer, { jwtAudience: audiencesOf(props) })
      : props.authorizer;

    const table = gamesTable(this, 'Games', keepData);
    const words = new WordStorage(this, 'Words', props, keepData);
    const lists = words.compiled;
    const hasSite = props.website !== false && !authorizer;
    const routes = hasSite ? ALL_ROUTES : ALL_ROUTES.map(withoutSite);
    const functions = new Map(
      [...new Set(routes.map(({ lambda }) => lambda))].map((name) => [
        name,
        name === 'site' ? siteFunction(this, brand, lists) : apiFunction(this, name, table, words),
      ]),
    );

    const loads = loadsOf(callsPerSecond, hasSite, (route) => addedBytes(hasSite ? route : withoutSite(route), lists));
    const rates = Object.fromEntries(loads.map(({ key, rate }) => [key, rate]));
    const plan = monthlyBudget === 'off' ? undefined : planFor(monthlyBudget, loads, alertEmail ? 1 : 0);
    // The stage's description holds a hash of the plan, so that during a deploy an outdated circuit breaker can tell
    // that it must leave the stage alone.
    const planHash = hash('sha256', JSON.stringify(plan ?? rates)).slice(0, 8);
    const description = `Monthly budget: ${monthlyBudget} (plan ${planHash})`;

    const throttles = plan ? undefined : throttlesAt(rates);
    const apiProps = { routes, functions, description, throttles, allowedOrigins, authorizer, domain };
    const api = new GameApi(this, 'Api', apiProps);
    const watched = {
      apiId: api.httpApi.apiId,
      table: table.tableName,
      functions: [...functions].map(([name, { functionName }]) => ({
        name: functionName,
        largestAnswer: largestAnswerOf(name, lists),
      })),
    };
    const breaker = plan && new Breaker(this, 'Breaker', watched, { description, ...plan });
    if (alertEmail) addAlerts(this, alertEmail, api.httpApi, breaker);
    if (alertEmail && monthlyBudget !== 'off') addAwsBudget(this, alertEmail, monthlyBudget);
    if (props.dashboard) addDashboard(this, api.httpApi, [...functions.values()], breaker);

    this.url = domain ? `https://${domain.name}` : api.httpApi.apiEndpoint;
    this.httpApi = api.httpApi;
    this.table = table;
    this.tableName = table.tableName;
    this.domain = api.domain;
    this.breaker = breaker?.function;
  }
}

/**
 * Without a site, the site's routes remain and return 404.
 * If they were deleted, the stage would keep their throttle settings, and later deploys would fail.
 */
function withoutSite(route: ServedRoute): ServedRoute {
  return route.lambda === 'site' ? { ...route, lambda: FALLBACK_LAMBDA } : route;
}
