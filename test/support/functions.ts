import { compileLists } from '../../files/compile-lists';
import { listFileAt } from '../../files/list-file';
import { moveRoutes } from '../../lambdas/actions/move';
import { reviewRoutes } from '../../lambdas/actions/review';
import { startRoutes } from '../../lambdas/actions/start';
import { stateRoutes } from '../../lambdas/actions/state';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { gamesInTable } from '../../lambdas/adapters/dynamodb-games';
import { s3WordLists } from '../../lambdas/adapters/s3-word-lists';
import { system } from '../../lambdas/adapters/system';
import { createHandler } from '../../lambdas/http/handler';
import { startLocalAws } from '../../tools/harness/local-aws';
import { apiThrough } from './api';
import { fileWith, folderWith } from './folders';

const ROUTES_OF = { start: startRoutes, guess: moveRoutes, state: stateRoutes, review: reviewRoutes };

/** The real actions, adapters and SDK in this process, with a clock to set and storage to watch or break. */
export function functionsWith(lists) {
  const world = { logs: [] };
  const clock = { ...system, now: () => world.now ?? Date.now() };
  const clients = [];

  /** A new, cold instance of each function. */
  world.instance = (settings = {}) => {
    const environment = { ...world.environment, ...settings };
    const client = connectToDynamoDb(environment);
    clients.push(client);
    const handlers = {};
    for (const [action, routesOf] of Object.entries(ROUTES_OF)) {
      const games = gamesInTable(client, environment.TABLE_NAME, clock);
      const routes = routesOf({ games, lists: s3WordLists(environment), system: clock });
      handlers[action] = createHandler(routes, (line) => world.logs.push(line));
    }
    return { ...apiThrough((route, event) => handlers[route.action](event)), client };
  };

  /** The storage calls that `act` makes. */
  world.callsOf = async (act) => {
    const before = world.aws.calls.length;
    await act();
    return world.aws.calls.slice(before);
  };

  beforeAll(async () => {
    world.s3 = folderWith();
    const files = Object.entries(lists).map(([name, content]) => listFileAt(fileWith(content, name)));
    const { catalogueHash } = compileLists(files, world.s3);
    world.aws = await startLocalAws(folderWith(), world.s3);
    world.environment = { ...world.aws.environment, CATALOGUE_HASH: catalogueHash, BUCKET_CACHE_BYTES: '50000000' };
  });
  afterEach(() => {
    world.aws.intercept = undefined;
    world.now = undefined;
    world.logs.length = 0;
  });
  afterAll(async () => {
    for (const client of clients) client.destroy();
    await world.aws.stop();
  });
  return world;
}
