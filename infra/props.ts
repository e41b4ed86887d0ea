import { Token } from 'aws-cdk-lib';
import type { IHttpRouteAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2';
import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import { UserError } from '../files/user-error';
import type { SiteSettings } from '../site';

export interface WickedwordsProps {
  /** Your word lists are read from this folder. The default is `words`, if that folder exists. */
  readonly words?: string;
  /**
   * These languages get built-in lists. Give codes such as `['en', 'es']`, or `all`.
   * The default is a dozen languages.
   */
  readonly languages?: readonly string[] | 'all';
  /** The entries in this file are also left out of the built-in lists. */
  readonly blockedWords?: string;
  /** CORS lets these web origins call the API, such as `https://example.com`. By default, every origin is allowed. */
  readonly allowedOrigins?: readonly string[];
  /**
   * The budget is the most that a calendar month may cost, even in a flood of requests, in US dollars.
   * The default is 10, and `off` removes the circuit breaker that enforces the budget.
   */
  readonly monthlyBudget?: number | 'off';
  /**
   * The API is throttled to this rate over all routes.
   * The default is 5 for each dollar of the budget (2.5 under $5), up to 2,500, or 100 when the budget is `off`.
   */
  readonly callsPerSecond?: number;
  /**
   * This address gets an email when requests fail, when the circuit breaker slows the API, reopens it or fails,
   * and when the account's real bill passes the budget.
   */
  readonly alertEmail?: string;
  /** True adds a CloudWatch dashboard. */
  readonly dashboard?: boolean;
  /** True makes `cdk destroy` keep the table and the word bucket. */
  readonly keepData?: boolean;
  /** False leaves out the web page and `/openapi.json`, as turning on sign-in also does. The default is true. */
  readonly website?: boolean;
  /** These settings put your own name, description, colour, icon and privacy notice on the web page. */
  readonly site?: SiteSettings;
  /** When this issuer and `jwtAudience` are set, every route needs a bearer token from the issuer. */
  readonly jwtIssuer?: string;
  /** A token's `aud` claim must match one of these audiences. A string may hold several, parted by commas. */
  readonly jwtAudience?: string | readonly string[];
  /**
   * This authorizer protects every route, in place of `jwtIssuer`.
   * A Lambda authorizer names the player as `sub` in its context.
   */
  readonly authorizer?: IHttpRouteAuthorizer;
  /** The API is served at this custom domain name. The certificate must be in the stack's region. */
  readonly domain?: { readonly name: string; readonly certificate: ICertificate };
}

/** API Gateway limits the request rate of a whole account in each region. Some regions have the smaller quota. */
const ACCOUNT_CALLS_PER_SECOND = { most: 10_000, least: 2500 };
/** Bursts shrink more slowly than rates, so under $5 the usual rate would leave the budget little but its margin. */
const CALLS_PER_SECOND_PER_DOLLAR = { usual: 5, small: 2.5 };
const SMALL_BUDGET = 5;
const CALLS_PER_SECOND_WITH_NO_BUDGET = 100;

export const DEFAULT_MONTHLY_BUDGET = 10;

export function defaultCallsPerSecond(monthlyBudget: number | 'off'): number {
  if (monthlyBudget === 'off') return CALLS_PER_SECOND_WITH_NO_BUDGET;
  const perDollar = CALLS_PER_SECOND_PER_DOLLAR[monthlyBudget < SMALL_BUDGET ? 'small' : 'usual'];
  return Math.min(ACCOUNT_CALLS_PER_SECOND.least, monthlyBudget * perDollar);
}

export function audiencesOf({ jwtAudience = [] }: WickedwordsProps): string[] {
  return typeof jwtAudience === 'string' ? jwtAudience.split(',').map((each) => each.trim()) : [...jwtAudience];
}

/**
 * Validates the props at synthesis, to catch mistakes that would otherwise fail minutes into a deploy or never work.
 */
export function checkProps(props: WickedwordsProps): void {
  const { monthlyBudget = DEFAULT_MONTHLY_BUDGET, callsPerSecond, alertEmail } = props;
  const { allowedOrigins, jwtIssuer, jwtAudience, authorizer } = props;
  const { most } = ACCOUNT_CALLS_PER_SECOND;
  if (monthlyBudget !== 'off' && !(Number.isFinite(monthlyBudget) && monthlyBudget >= 1)) {
    throw new UserError('monthlyBudget must be a number of dollars from 1 up, or off.');
  }
  if (callsPerSecond !== undefined && !(callsPerSecond >= 1 && callsPerSecond <= most)) {
    throw new UserError(
      `callsPerSecond must be a number from 1 to ${most}, which is API Gateway's quota for an account.`,
    );
  }
  if (failsPattern(alertEmail, /^[^@\s]+@[^@\s]+$/)) {
    throw new UserError(`alertEmail must be an email address, not "${alertEmail}".`);
  }
  if (Object.values(props.site ?? {}).some((value) => Token.isUnresolved(value))) {
    throw new UserError('The site settings are written into the page at synthesis, so they cannot be CDK tokens.');
  }
  for (const origin of allowedOrigins ?? []) checkOrigin(origin);
  // An empty value, as from an unset shell variable, must not deploy an API with no sign-in.
  const audiences = audiencesOf(props);
  const isComplete = jwtIssuer && audiences.length > 0 && !audiences.includes('');
  if ((jwtIssuer !== undefined || jwtAudience !== undefined) && !isComplete) {
    throw new UserError('Give jwtIssuer and jwtAudience together, and neither empty.');
  }
  if (jwtIssuer && authorizer) throw new UserError('Give jwtIssuer or authorizer, not both.');
  if (failsPattern(jwtIssuer, /^https:\/\/[^\s/]\S*$/)) {
    throw new UserError(`jwtIssuer must be the https:// address that its tokens give as "iss", not "${jwtIssuer}".`);
  }
}

function checkOrigin(origin: string): void {
  if (!failsPattern(origin, /^(\*|https?:\/\/[^/\s]+)$/)) return;
  throw new UserError(
    /^(?!https?:)[\w+.-]+:\/\//.test(origin)
      ? `API Gateway takes only http:// and https:// origins, not "${origin}". For an app with such an origin, ` +
          'use allowedOrigins=*, or make its calls natively, as CapacitorHttp does.'
      : `allowedOrigins takes origins such as https://example.com, with no path, not "${origin}".`,
  );
}

/** An unresolved CDK token always passes, because its value is not known until the deploy. */
function failsPattern(value: string | undefined, pattern: RegExp): boolean {
  return value !== undefined && !Token.isUnresolved(value) && !pattern.test(value);
}
