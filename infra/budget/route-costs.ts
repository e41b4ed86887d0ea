import { UserError } from '../../files/user-error';
import type { ROUTES } from '../../shared/api/routes';

/** A route's share of the throttle, and the most that one call to it can use. The breaker's rates follow from these. */
export interface RouteCost {
  /** The route's percentage of the API's calls per second. What the routes leave goes to CORS preflights. */
  readonly share: number;
  /** DynamoDB write units, in the worst case. */
  readonly writes?: number;
  /** DynamoDB read units, in the worst case. */
  readonly reads?: number;
  /** The size of the largest answer, if it is more than a small one. */
  readonly bytes?: number;
  /** How much the answer grows with each word list that is served. */
  readonly bytesPerList?: number;
}

export type RouteCosts = Readonly<Record<keyof typeof ROUTES, RouteCost>>;

const WORST_CASE_MOVE = { writes: 16, reads: 60, bytes: 12_000 };

export const ROUTE_COSTS: RouteCosts = {
  startGame: { share: 8, writes: 10, reads: 6, bytes: 5000 },
  listLists: { share: 3, bytesPerList: 400 },
  createChallenge: { share: 1, writes: 2 },
  guess: { share: 36, ...WORST_CASE_MOVE },
  hint: { share: 4, ...WORST_CASE_MOVE },
  resign: { share: 3, ...WORST_CASE_MOVE },
  getGame: { share: 6, reads: 1, bytes: 12_000 },
  getReview: { share: 2, reads: 1, bytes: 12_000 },
  createPlayer: { share: 2, writes: 1 },
  getPlayer: { share: 2, reads: 31, bytes: 12_000 },
  deletePlayer: { share: 1, writes: 4, reads: 1 },
  getDailyResults: { share: 1, reads: 17, bytes: 4000 },
  getChallengeResults: { share: 1, reads: 30, bytes: 120_000 },
  deleteChallenge: { share: 1, writes: 232, reads: 58 },
  getDailyHistory: { share: 1, reads: 62, bytes: 4000 },
  createRoom: { share: 1, writes: 70, reads: 60 },
  joinRoom: { share: 1, writes: 12, reads: 60 },
  getRoom: { share: 1, writes: 104, reads: 3300, bytes: 1_100_000 },
  getRoomCsv: { share: 1, writes: 104, reads: 3300, bytes: 1_100_000 },
  updateRoom: { share: 1, writes: 3, reads: 2 },
  removeMember: { share: 1, writes: 8, reads: 3 },
  deleteRoom: { share: 1, writes: 170, reads: 3 },
  getPage: { share: 2 },
  getOpenApi: { share: 1 },
  getManifest: { share: 1 },
  getIcon: { share: 1 },
  getPngIcon: { share: 0.5 },
  getServiceWorker: { share: 1 },
  getDeviceBundle: { share: 1 },
  getDeviceWords: { share: 1 },
  headPage: { share: 1 },
  headFile: { share: 1 },
  getUnknown: { share: 1 },
  postUnknown: { share: 1 },
};

/** Pairs each route with its cost. Shares that pass 100 would give the preflights a negative throttle. */
export function withCosts<Route>(
  routes: Readonly<Record<keyof RouteCosts, Route>>,
  costs: RouteCosts = ROUTE_COSTS,
): (Route & RouteCost)[] {
  const names = Object.keys(routes) as (keyof RouteCosts)[];
  const total = names.reduce((sum, name) => sum + costs[name].share, 0);
  if (total > 100) {
    throw new UserError(`The routes' shares add up to ${total}, and may not pass 100. Lower some in route-costs.ts.`);
  }
  return names.map((name) => ({ ...routes[name], ...costs[name] }));
}
