import type { DomainName, HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpJwtAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import { Construct } from 'constructs';
import { contentHash } from '../files/content-hash';
import { largestSiteFile } from '../files/site';
import { readBrand } from '../files/site-brand';
import { MEMORY_MB } from '../lambdas/sizing';
import { ROUTES, type Route, routeKey } from '../shared/api/routes';
import { apiFunction, siteFunction } from './api-functions';
import { throttlesAt } from './budget/breaker';
import { Breaker, spendMetric } from './budget/construct';
import { limitsFor, metersFor } from './budget/limits';
import { loadsOf } from './budget/loads';
import { withCosts } from './budget/route-costs';
import { gamesTable } from './games-table';
import { FALLBACK_LAMBDA, GameApi } from './http-api';
import { addAlerts, addDashboard } from './monitoring';
import { checkProps, DEFAULT_MONTHLY_BUDGET, defaultCallsPerSecond, type WickedwordsProps } from './props';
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

  constructor(scope: Construct, id: string, props: WickedwordsProps = {}) {
    super(scope, id);
    checkProps(props);
    const brand = readBrand(props.site);
    const { monthlyBudget = DEFAULT_MONTHLY_BUDGET, keepData = false, alertEmail, jwtIssuer, jwtAudience } = props;
    const { callsPerSecond = defaultCallsPerSecond(monthlyBudget), allowedOrigins, domain } = props;
    const authorizer =
      jwtIssuer && jwtAudience
        ? new HttpJwtAuthorizer('SignIn', jwtIssuer, { jwtAudience: jwtAudience.split(',').map((each) => each.trim()) })
        : props.authorizer;

    const table = gamesTable(this, 'Games', keepData);
    const words = new WordStorage(this, 'Words', props, keepData);
    const hasSite = props.website !== false && !authorizer;
    const routes = withCosts<Route>(ROUTES).map((route) => (hasSite ? route : withoutSite(route)));
    const functions = new Map(
      [...new Set(routes.map(({ lambda }) => lambda))].map((name) => [
        name,
        name === 'site'
          ? siteFunction(this, brand, props.blockedWords, table, words)
          : apiFunction(this, name, table, words),
      ]),
    );

    const shares = Object.fromEntries(routes.map((route) => [routeKey(route), route.share]));
    const loads = loadsOf(routes, { ...words, largestFileBytes: largestSiteFile() });
    const meters = metersFor(loads, MEMORY_MB, monthlyBudget === 'off' ? Infinity : monthlyBudget);
    const limits =
      monthlyBudget === 'off'
        ? undefined
        : limitsFor({ monthlyBudget, callsPerSecond, loads, meters, otherAlarms: alertEmail ? 1 : 0 });
    // The stage's description holds a hash of the limits, so that during a deploy an outdated circuit breaker can tell
    // that it must leave the stage alone.
    const planHash = contentHash(Buffer.from(JSON.stringify([shares, limits]))).slice(0, 8);
    const description = `Monthly budget: ${monthlyBudget} (plan ${planHash})`;

    const api = new GameApi(this, 'Api', {
      routes,
      functions,
      description,
      throttles: throttlesAt(callsPerSecond, shares),
      hasBreaker: limits !== undefined,
      allowedOrigins,
      authorizer,
      domain,
    });
    const spend = spendMetric(meters, api, table);
    const breaker = limits && new Breaker(this, 'Breaker', { api, spend, plan: { description, shares, ...limits } });
    if (alertEmail) addAlerts(this, alertEmail, api, breaker);
    if (props.dashboard) addDashboard(this, api, spend, limits?.allowance);

    this.url = domain ? `https://${domain.name}` : api.httpApi.apiEndpoint;
    this.httpApi = api.httpApi;
    this.table = table;
    this.domain = api.domain;
  }
}

/**
 * Without a site, the site's routes remain and return 404.
 * If they were deleted, the stage would keep their throttle settings, and later deploys would fail.
 */
function withoutSite<Of extends Route>(route: Of): Of {
  return route.lambda === 'site' ? { ...route, lambda: FALLBACK_LAMBDA } : route;
}
