import { eventFor } from '../../dev-server/event';
import { awsPorts, nodeSystem } from '../../lambdas/adapters/aws-ports';
import { createHandler } from '../../lambdas/http/handler';
import { ACTIONS } from '../../shared/actions';
import { API_ROUTES } from '../../shared/api/routes';
import { pick } from '../../shared/random';
import { seededRandom } from '../../tools/harness/seeded-random';
import { Checker, withMisses } from './checker';
import { COMPILED } from './lists';
import { createPlayer } from './player';
import { roomRaces } from './room-races';
import { Scheduler } from './scheduler';
import { faultyStorage } from './storage';

const PLAYERS = 5;
const REQUESTS_EACH = 120;
const INSTANCES = 3;

/** One world: players, warm instances of the real actions, and failing storage. Counts its answers into `tally`, and gives the numbers of games and of rooms' cells that were recounted. */
export async function simulate(seed, tally, { ignoreConditions = false, plainAdd = false } = {}) {
  const random = seededRandom(seed);
  const scheduler = new Scheduler(random);
  const checker = new Checker();
  const faulted = new WeakSet();
  let fault;
  // A handler would turn a failed check into a 503, so it is noted here and thrown at the end.
  const noting = (check) => (value) => {
    try {
      check(value);
    } catch (error) {
      fault ??= error;
    }
  };
  const storage = faultyStorage({
    scheduler,
    random,
    ignoreConditions,
    plainAdd,
    objects: COMPILED.objects,
    onCommit: noting((item) => checker.committed(item)),
    onFault: (signal) => faulted.add(signal),
  });
  let ids = 0;
  let now = Date.parse('2027-03-10T12:00Z');
  const system = { ...nodeSystem, random, now: () => now, newId: () => String(++ids).padStart(22, '0') };

  function coldInstance() {
    const portsFor = awsPorts(COMPILED.environment, { ...storage, system });
    const log = noting((line) => checker.logged(line));
    // The signal ties a storage fault to the request that met it.
    return (event) => {
      const watched = (signal) => {
        event.headers.signal = signal;
        return portsFor(signal);
      };
      return createHandler(API_ROUTES, ACTIONS, watched, log)(event);
    };
  }

  const instances = Array.from({ length: INSTANCES }, coldInstance);
  const lobby = {
    games: [],
    challenges: [],
    players: [],
    rooms: [],
    dates: ['2027-03-08', '2027-03-09', '2027-03-10'],
    isBeingWritten: storage.isBeingWritten,
    wordOf: (id) => storage.stored(`game#${id}`).game.word,
  };

  async function send({ path, body, method = body ? 'POST' : 'GET' }) {
    const { event } = eventFor({ method, target: path, headers: {}, body: Buffer.from(JSON.stringify(body) ?? '') });
    const reply = await pick(instances, random)(event);
    return {
      status: reply.statusCode,
      body: reply.headers['content-type']?.includes('json') ? JSON.parse(reply.body) : { text: reply.body },
      wasFaulted: faulted.has(event.headers.signal),
    };
  }

  async function race() {
    const races = Object.entries(roomRaces(send, storage));
    const [name, run] = races[seed % races.length];
    storage.calm();
    await Promise.all([scheduler.runToEnd(), run()]);
    tally[name] = (tally[name] ?? 0) + 1;
  }

  async function recount() {
    await race();
    storage.heal();
    now += 10_000;
    const get = async (path) => (await send({ path })).body;
    const lastStored = (id) => {
      const { game, name } = storage.stored(`game#${id}`);
      return { game: withMisses(game), name };
    };
    const ends = await checker.recount.check(get, lastStored, lobby.dates);
    const games = [...checker.recount.starts].map(([id, start]) => ({ ...lastStored(id), start }));
    const cells = await checker.rooms.check(get, games);
    return { games: ends.filter(({ start }) => start.player || start.daily || start.challenge).length, cells };
  }

  async function play(player) {
    for (let count = 0; count < REQUESTS_EACH && !fault; count++) {
      await scheduler.delay();
      if (random() < 0.01) instances[pick([...instances.keys()], random)] = coldInstance();
      const request = player.next();
      const judge = checker.sent(request);
      const { status, body, wasFaulted } = await send(request);
      noting(() => judge(status, body, wasFaulted))();
      const outcome = body.code ?? `${request.route} ok`;
      tally[outcome] = (tally[outcome] ?? 0) + 1;
      // Otherwise the answer was lost on its way to the phone.
      if (random() < 0.9) player.learn(body);
    }
  }

  await Promise.all([
    scheduler.runToEnd(),
    ...Array.from({ length: PLAYERS }, () => play(createPlayer(random, lobby))),
  ]);
  const recounted = fault
    ? 0
    : await recount().catch((error) => {
        fault = error;
      });
  if (fault)
    throw new Error(`Seed ${seed}: ${fault.message}\nReplay it: npm run simulate -- --seed ${seed} --requests 1`);
  return recounted;
}
