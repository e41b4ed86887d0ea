import { UserError } from '../../files/user-error';
import type { ROUTES } from '../../shared/api/routes';

/** The breaker's rates follow from each route's share of the throttle, and from the most that one call can use. */
export interface RouteCost {
  /** The share is a percentage of the calls per second, from 0.2 up. What the routes leave goes to CORS preflights. */
  readonly share: number;
  /** The slowest call takes this many milliseconds. The default is 100. */
  readonly ms?: number;
  /** The costliest call uses this many of DynamoDB's write units and read units. */
  readonly writes?: number;
  readonly reads?: number;
  /** The largest answer has this many bytes. A small answer needs no figure. */
  readonly bytes?: number;
  /** The answer grows by this many bytes with each word list that is served. */
  readonly bytesPerList?: number;
}

export type RouteCosts = Readonly<Record<keyof typeof ROUTES, RouteCost>>;

const WORST_CASE_MOVE = { writes: 16, reads: 60, bytes: 12_000 };
/** This is a quiz of 100 members and 30 words. A league's weekly renewal writes too, but costs less in all. */
const FULLEST_ROOM = { ms: 1500, reads: 3240, bytes: 1_150_000 };

export const ROUTE_COSTS: RouteCosts = {
  startGame: { share: 8, writes: 10, reads: 6, bytes: 5000 },
  listLists: { share: 2.5, bytesPerList: 400 },
  createChallenge: { share: 0.5, writes: 2 },
  guess: { share: 36, ...WORST_CASE_MOVE },
  hint: { share: 2, ...WORST_CASE_MOVE },
  resign: { share: 2, ...WORST_CASE_MOVE },
  getGame: { share: 4, reads: 1, bytes: 12_000 },
  getReview: { share: 2, reads: 1, bytes: 12_000 },
  createPlayer: { share: 2, writes: 1 },
  getPlayer: { share: 3, reads: 85, bytes: 30_000 },
  deletePlayer: { share: 0.2, writes: 210, reads: 52 },
  getDailyResults: { share: 3, reads: 17, bytes: 4000 },
  getChallengeResults: { share: 0.5, reads: 30, bytes: 120_000 },
  deleteChallenge: { share: 0.2, writes: 232, reads: 58 },
  // Behind a sign-in, each day's game may have either of two IDs, which doubles the reads.
  getDailyHistory: { share: 2.5, reads: 62, bytes: 4000 },
  createRoom: { share: 0.2, writes: 70, reads: 104 },
  joinRoom: { share: 1, writes: 8, reads: 104 },
  getRoom: { share: 2.5, ...FULLEST_ROOM },
  getRoomCsv: { share: 0.2, ...FULLEST_ROOM },
  updateRoom: { share: 0.2, writes: 3, reads: 2 },
  removeMember: { share: 0.2, writes: 4, reads: 2 },
  deleteRoom: { share: 0.2, writes: 170, reads: 2 },
  getPage: { share: 2.5 },
  getOpenApi: { share: 0.2 },
  getManifest: { share: 1 },
  getIcon: { share: 1 },
  getPngIcon: { share: 1 },
  getServiceWorker: { share: 1.5 },
  getScreensBundle: { share: 2 },
  getReaderBundle: { share: 0.2 },
  getDeviceBundle: { share: 1 },
  headPage: { share: 0.2 },
  headFile: { share: 0.2 },
  getUnknown: { share: 0.5 },
  postUnknown: { share: 0.2 },
  getDeviceWords: { share: 0.2 },
};

/** Pairs each route with its cost. Shares that reach 100 would leave the preflights no calls. */
export function withCosts<Route>(
  routes: Readonly<Record<keyof RouteCosts, Route>>,
  costs: RouteCosts = ROUTE_COSTS,
): (Route & RouteCost)[] {
  const names = Object.keys(routes) as (keyof RouteCosts)[];
  const total = names.reduce((sum, name) => sum + costs[name].share, 0);
  if (total >= 100) {
    throw new UserError(`The routes' shares add up to ${total}, and must be under 100. Lower some in route-costs.ts.`);
  }
  return names.map((name) => ({ ...routes[name], ...costs[name] }));
}
