import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';

export interface WickedwordsProps {
  /** A folder of `NAME.txt` and `NAME.LANG.txt` lists. Default: `words`, if it exists. */
  readonly words?: string;
  /** The web origins that may call the API, such as `https://example.com`. Default: all. */
  readonly allowedOrigins?: readonly string[];
  /** What a month-long flood may cost, in US dollars, or `off` for no breaker. Default: 10. */
  readonly monthlyBudget?: number | 'off';
  /** Told when the breaker closes the API and when it reopens it. */
  readonly alertEmail?: string;
  /** The throttle, over all routes. Default: 100, and less for a budget under 10. */
  readonly callsPerSecond?: number;
  /** False leaves out the page and `/openapi.json`. Default: true. */
  readonly website?: boolean;
  /** A name of your own for the API. The certificate must be in the stack's region. */
  readonly domain?: { readonly name: string; readonly certificate: ICertificate };
}
