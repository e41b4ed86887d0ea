import type { PLAYERS_ROUTES } from '../api/routes/players';
import { dateAt } from '../games/daily';
import { DEFAULT_MODE } from '../games/registry';
import type { StoredChallenge, StoredPlayer } from '../items';
import { accept, type Outcome, refuse } from '../outcome';
import type { Ports } from '../ports';
import { DEFAULT_LIST } from '../words/catalogue';
import type { Actions } from './action';
import { existingDaily } from './daily';
import { DAY_SECONDS, expiryOf, timestamp } from './expiry';
import { find, findChallenge } from './find';
import { findList } from './lists';
import { dailyHistory, describePlayer } from './player-answer';
import { findPlayer, newPlayer } from './player-record';
import { DAYS_DAILY_KEPT, dailyExpiry, dailyResultsId, readRows, readTally, removeResults, tallyOf } from './results';
import { leaveRooms } from './rooms/player-rooms';

export const playersActions: Actions<typeof PLAYERS_ROUTES> = {
  async createPlayer({ store, system, subject }) {
    if (subject) return accept({ player: 'me', expiresAt: timestamp(expiryOf('player', system)) });
    const player = newPlayer(system.newId(), system);
    await store.create('player', player);
    return { ok: true, value: { player: player.id, expiresAt: timestamp(player.expiresAt) }, isNew: true };
  },

  async getPlayer(ports, { id, date }) {
    const found = await findPlayer(ports, id);
    return found.ok ? describePlayer(ports, found.value, date) : found;
  },

  async getDailyHistory(ports, { id, mode = DEFAULT_MODE, list = DEFAULT_LIST, date = dateAt(ports.system.now()) }) {
    const found = await findPlayer(ports, id);
    return found.ok ? accept({ dailies: await dailyHistory(ports, found.value.player, { mode, list, date }) }) : found;
  },

  async deletePlayer(ports, { id }) {
    const found = await findPlayer(ports, id);
    if (!found.ok) return found;
    await removePlayer(ports, found.value.player);
    return accept(undefined);
  },

  async getDailyResults(ports, { date, mode = DEFAULT_MODE, list = DEFAULT_LIST }) {
    if (dailyExpiry(date) * 1000 <= ports.system.now()) {
      return refuse(
        'date_out_of_range',
        `A daily's results are kept for ${DAYS_DAILY_KEPT} days. Choose a later date.`,
      );
    }
    const daily = await existingDaily(ports, { date, mode, list });
    if (daily) return accept(await readTally(ports, dailyResultsId(daily, ports.system), mode));
    const listed = await findList(ports, list);
    return listed.ok ? accept(tallyOf([], mode)) : listed;
  },

  async getChallengeResults(ports, { id, key }) {
    const found = await findChallenge(ports, id);
    const challenge = found.ok && key !== undefined ? unlock(ports, found.value, key) : found;
    if (!challenge.ok) return challenge;
    const tally = await readTally(ports, id, challenge.value.game.mode);
    return accept(key === undefined ? tally : { ...tally, ...(await readRows(ports, challenge.value)) });
  },

  async deleteChallenge(ports, { id, key = '' }) {
    const found = await find(ports, 'challenge', id);
    const challenge = found.ok ? unlock(ports, found.value, key) : found;
    if (!challenge.ok) return challenge;
    await destroyChallenge(ports, challenge.value);
    return accept(undefined);
  },
};

export async function destroyChallenge(ports: Ports, challenge: StoredChallenge): Promise<void> {
  // The challenge is marked first, so that no new results arrive. The write fails only if it is already marked.
  await ports.store.replace('challenge', { ...challenge, version: 1, isDeleted: true });
  await removeResults(ports, challenge.id);
  await ports.store.remove('challenge', challenge.id);
}

/** The player goes after their rooms, so that a deletion that fails half way can be sent again. */
export async function removePlayer(ports: Ports, first: StoredPlayer): Promise<void> {
  const { store, system } = ports;
  const expired = { ...newPlayer(first.id, system), expiresAt: Math.floor(system.now() / 1000) - DAY_SECONDS };
  for (let player: StoredPlayer | undefined = first; player; player = await store.read('player', first.id)) {
    await leaveRooms(ports, player);
    // A removal takes no condition, so the item is expired first. That fails if the player has just joined a room.
    if (await store.replace('player', { ...expired, version: player.version + 1 })) break;
  }
  await store.remove('player', first.id);
}

function unlock({ system }: Ports, challenge: StoredChallenge, key: string): Outcome<StoredChallenge, 'wrong_key'> {
  if (system.digest(key) === challenge.keyDigest) return accept(challenge);
  return refuse('wrong_key', 'Send as "key" the one that came with this challenge when it was made.');
}
