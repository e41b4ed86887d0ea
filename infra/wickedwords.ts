import type { DomainName, HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpJwtAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { contentHash } from '../files/content-hash';
import { ROUTES, type Route } from '../shared/api/routes';
import { largestSiteFile, readBrand } from '../site';
import { apiFunction, noTokenFunction, siteFunction } from './api-functions';
import { addAwsBudget } from './aws-budget';
import { Breaker } from './budget/construct';
import { loadsOf } from './budget/loads';
import { planFor } from './budget/plan';
import { withCosts } from './budget/route-costs';
import { NO_TOKEN_FUNCTION } from './budget/spend';
import { throttleAt } from './budget/throttles';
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
    const hasSite = props.website !== false && !authorizer;
    const routes = withCosts<Route>(ROUTES).map((route) => (hasSite ? route : withoutSite(route)));
    const functions = new Map<string, Lambda>(
      [...new Set(routes.map(({ lambda }) => lambda))].map((name) => [
        name,
        name === 'site'
          ? siteFunction(this, brand, props.blockedWords, table, words)
          : apiFunction(this, name, table, words),
      ]),
    );
    if (authorizer) functions.set(NO_TOKEN_FUNCTION, noTokenFunction(this));
    const preflightLambda = authorizer ? NO_TOKEN_FUNCTION : FALLBACK_LAMBDA;

    const loads = loadsOf(routes, { ...words, callsPerSecond, preflightLambda, largestFileBytes: largestSiteFile() });
    const plan = monthlyBudget === 'off' ? undefined : planFor(monthlyBudget, loads, alertEmail ? 1 : 0);
    // The stage's description holds a hash of the plan, so that during a deploy an outdated circuit breaker can tell
    // that it must leave the stage alone.
    const planHash = contentHash(Buffer.from(JSON.stringify(plan ?? loads))).slice(0, 8);
    const description = `Monthly budget: ${monthlyBudget} (plan ${planHash})`;

    const api = new GameApi(this, 'Api', {
      routes,
      functions,
      preflightLambda,
      description,
      throttles: Object.fromEntries(loads.map(({ key, rate }) => [key, throttleAt(rate)])),
      hasBreaker: plan !== undefined,
      allowedOrigins,
      authorizer,
      domain,
    });
    const breaker = plan && new Breaker(this, 'Breaker', api, table, { description, ...plan });
    if (alertEmail) addAlerts(this, alertEmail, api, breaker);
    if (alertEmail && monthlyBudget !== 'off') addAwsBudget(this, alertEmail, monthlyBudget);
    if (props.dashboard) addDashboard(this, api, breaker);

    this.url = domain ? `https://${domain.name}` : api.httpApi.apiEndpoint;
    this.httpApi = api.httpApi;
    this.table = table;
    this.domain = api.domain;
    this.breaker = breaker?.function;
  }
}

/**
 * Without a site, the site's routes remain and return 404.
 * If they were deleted, the stage would keep their throttle settings, and later deploys would fail.
 */
function withoutSite<Of extends Route>(route: Of): Of {
  return route.lambda === 'site' ? { ...route, lambda: FALLBACK_LAMBDA } : route;
}
