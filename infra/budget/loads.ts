import { type Route, routeKey } from '../../shared/api/routes';
import { MAX_GROUPS_SHOWN } from '../../shared/limits';
import { alphabetOf } from '../../shared/words/alphabet';
import type { CataloguedList } from '../../shared/words/catalogue';
import { LARGEST_REQUEST, PRICES, priceOf, UPLOADED_BYTE_PRICE } from './prices';
import type { RouteCost } from './route-costs';
import { DEFAULT_ROUTE } from './throttles';

/** This size covers an answer's headers, and a small body such as a problem's. */
const SMALL_ANSWER_BYTES = 1500;
const GAME_BYTES = 5000;
const GROUP_BYTES = 30;
const WORST_CASE_MS = 100;
/** This is the price of a request that is too large to run. */
const LARGEST_UPLOAD_PRICE = PRICES.apiCall + LARGEST_REQUEST.relayed * UPLOADED_BYTE_PRICE;

/** A load is a route's rate while the API is open, with the largest answer and the price of its worst-case call. */
export interface Load {
  readonly key: string;
  readonly lambda: string;
  readonly rate: number;
  readonly bytes: number;
  readonly price: number;
}

export interface Deployment {
  readonly callsPerSecond: number;
  readonly preflightLambda: string;
  readonly listCount: number;
  readonly ownersLists: readonly CataloguedList[];
  readonly largestFileBytes: number;
}

/** The last load is that of the default route, which takes preflights and has the share that the others leave. */
export function loadsOf(routes: readonly (Route & RouteCost)[], deployment: Deployment): Load[] {
  const { callsPerSecond, preflightLambda, listCount, ownersLists, largestFileBytes } = deployment;
  const debugGameBytes = ownersLists.map(largestDebugGame);

  function loadOf(key: string, lambda: string, route: Partial<Route> & RouteCost): Load {
    const { share, answers = {}, ms = WORST_CASE_MS, writes = 0, reads = 0, bytes: body = 0, bytesPerList = 0 } = route;
    const bodies = [
      body + bytesPerList * listCount,
      ...(Object.values(answers).includes('Game') ? debugGameBytes : []),
      lambda === 'site' ? largestFileBytes : 0,
    ];
    const bytes = SMALL_ANSWER_BYTES + Math.max(...bodies);
    const work = priceOf({ calls: 1, ms, writes, reads, answerBytes: bytes });
    const price = Math.max(work + LARGEST_REQUEST.run * UPLOADED_BYTE_PRICE, LARGEST_UPLOAD_PRICE);
    // Rounding keeps the noise of floating-point sums out of the template.
    const rate = Number(((callsPerSecond * share) / 100).toPrecision(6));
    return { key, lambda, rate, bytes, price };
  }

  const share = routes.reduce((rest, route) => rest - route.share, 100);
  const loads = routes.map((route) => loadOf(routeKey(route), route.lambda, route));
  return [...loads, loadOf(DEFAULT_ROUTE, preflightLambda, { share })];
}

/** An owner's list can give a larger answer than `route-costs.ts` allows, as each sentence may be its own debug group. */
function largestDebugGame({ language, buckets }: CataloguedList): number {
  const letterBytes = Math.max(...Array.from(alphabetOf(language).keys, (key) => Buffer.byteLength(key)));
  const groupsBytes = buckets.map(
    ({ words, length }) => Math.min(MAX_GROUPS_SHOWN, words) * (length * letterBytes + GROUP_BYTES),
  );
  return GAME_BYTES + Math.max(...groupsBytes);
}
