import { RefusalError } from '../api/refusal';
import type { PLAYERS_ROUTES } from '../api/routes/players';
import { dateAt } from '../games/daily';
import { DEFAULT_MODE } from '../games/registry';
import type { StoredChallenge, StoredPlayer } from '../items';
import type { Ports } from '../ports';
import { DEFAULT_LIST } from '../words/catalogue';
import type { Actions } from './action';
import { existingDaily } from './daily';
import { DAY_SECONDS, timestamp } from './expiry';
import { findChallenge, lookUp, notFound } from './find';
import { findList } from './lists';
import { dailyHistory, describePlayer } from './player-answer';
import { findPlayer, newPlayer } from './player-record';
import { DAYS_DAILY_KEPT, dailyExpiry, dailyResultsId, readRows, readTally, removeResults, tallyOf } from './results';
import { leaveRooms } from './rooms/player-rooms';

export const playersActions: Actions<typeof PLAYERS_ROUTES> = {
  async createPlayer({ store, system, subject }) {
    const player = newPlayer(subject ? 'me' : system.newId(), system);
    if (!subject) await store.create('player', player);
    return { value: { player: player.id, expiresAt: timestamp(player.expiresAt) }, isNew: !subject };
  },

  async getPlayer(ports, { id, date }) {
    return { value: await describePlayer(ports, await findPlayer(ports, id), date) };
  },

  async getDailyHistory(ports, { id, mode = DEFAULT_MODE, list = DEFAULT_LIST, date = dateAt(ports.system.now()) }) {
    return { value: { dailies: await dailyHistory(ports, await findPlayer(ports, id), { mode, list, date }) } };
  },

  async deletePlayer(ports, { id }) {
    await removePlayer(ports, await findPlayer(ports, id));
    return { value: undefined };
  },

  async getDailyResults(ports, { date, mode = DEFAULT_MODE, list = DEFAULT_LIST }) {
    if (dailyExpiry(date) * 1000 <= ports.system.now()) {
      const detail = `A daily's results are kept for ${DAYS_DAILY_KEPT} days. Choose a later date.`;
      throw new RefusalError('date_out_of_range', detail);
    }
    const daily = await existingDaily(ports, { date, mode, list });
    if (daily) return { value: await readTally(ports, dailyResultsId(daily, ports.system), mode) };
    await findList(ports, list);
    return { value: tallyOf([], mode) };
  },

  async getChallengeResults(ports, { id, key }) {
    const challenge = await findChallenge(ports, id);
    if (key !== undefined) checkKey(ports, challenge, key);
    const tally = await readTally(ports, id, challenge.game.mode);
    return { value: key === undefined ? tally : { ...tally, ...(await readRows(ports, challenge)) } };
  },

  async deleteChallenge(ports, { id, key = '' }) {
    // A challenge that is half deleted is found too, so that sending the request again finishes the job.
    const challenge = await lookUp(ports, 'challenge', id);
    if (!challenge) throw notFound('challenge');
    checkKey(ports, challenge, key);
    await destroyChallenge(ports, challenge);
    return { value: undefined };
  },
};

export async function destroyChallenge(ports: Ports, challenge: StoredChallenge): Promise<void> {
  // The challenge is marked first, so that no new results arrive. The write fails only if it is already marked.
  await ports.store.replace('challenge', { ...challenge, version: 1, isDeleted: true });
  await removeResults(ports, challenge.id);
  await ports.store.remove('challenge', challenge.id);
}

/** The player goes after their rooms, so that a deletion that fails half way can be sent again. */
async function removePlayer(ports: Ports, first: StoredPlayer): Promise<void> {
  const { store, system } = ports;
  const expired = { ...newPlayer(first.id, system), expiresAt: Math.floor(system.now() / 1000) - DAY_SECONDS };
  for (let player: StoredPlayer | undefined = first; player; player = await store.read('player', first.id)) {
    await leaveRooms(ports, player);
    // A removal takes no condition, so the item is expired first. That fails if the player has just joined a room.
    if (await store.replace('player', { ...expired, version: player.version + 1 })) break;
  }
  await store.remove('player', first.id);
}

function checkKey({ system }: Ports, { keyDigest }: StoredChallenge, key: string): void {
  if (system.digest(key) === keyDigest) return;
  throw new RefusalError('wrong_key', 'Send as "key" the one that came with this challenge when it was made.');
}
