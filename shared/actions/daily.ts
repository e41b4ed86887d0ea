// A daily is one puzzle that all players share for a date, mode and list. No scheduled job creates it: the first
// request for the date stores it, so that no later change to the list can take it away.

import { invalidRequest, RefusalError } from '../api/refusal';
import { openDates } from '../games/daily';
import { identityOf } from '../games/engine';
import { startWithEntry } from '../games/start';
import type { Puzzle, Stored } from '../items';
import type { Ports } from '../ports';
import { MAX_LIST_NAME_LENGTH } from '../words/catalogue';
import { drawDaily } from './daily-draw';
import { type Daily, MAX_RECENT, readHistory, saveHistory, withRecent } from './daily-history';
import { findList } from './lists';
import { dailyExpiry, dailyResultsId, removeResults } from './results';

/** A warm function sees within this time that the owner has had a daily drawn again. */
const CACHE_MS = 60_000;

/** Returns the entry that the list's owner set for the date, or else the stored daily. It never draws one. */
export async function existingDaily(ports: Ports, daily: Daily): Promise<Puzzle | undefined> {
  return (await datedPuzzle(ports, daily)) ?? storedDaily(ports, daily);
}

/**
 * Returns the daily, and stores it if this is the first request. When requests race, one conditional write succeeds,
 * and the other requests loop and read the stored puzzle.
 */
export async function dailyPuzzle(ports: Ports, daily: Daily): Promise<Puzzle> {
  const { store, system, dailyCache } = ports;
  const { first, last } = openDates(system.now());
  if (daily.date < first || daily.date > last) {
    throw new RefusalError('date_out_of_range', `Choose a date from ${first} to ${last}.`);
  }
  const dated = await datedPuzzle(ports, daily);
  for (;;) {
    const stored = await storedDaily(ports, daily);
    // A dated entry replaces another that is already stored, which is how an owner takes a bad daily down.
    if (stored && (!dated || isSameEntry(stored, dated))) return stored;
    const puzzle = dated ?? (await drawDaily(ports, daily, await findList(ports, daily.list)));
    const version = stored ? stored.version + 1 : 0;
    const item = { ...puzzle, id: idOf(daily), version, expiresAt: dailyExpiry(daily.date) };
    dailyCache.delete(item.id);
    if (await (stored ? store.replace('daily', item) : store.create('daily', item))) {
      dailyCache.set(item.id, { daily: item, until: system.now() + CACHE_MS });
      return item;
    }
  }
}

/** Only a daily that was drawn can be discarded. */
export async function findDrawnDaily(ports: Ports, daily: Daily): Promise<Stored['daily']> {
  const name = `${daily.mode} daily of ${daily.date} on the list "${daily.list}"`;
  const stored = await storedDaily(ports, daily);
  if (!stored) throw invalidRequest(`Nobody has started a ${name}, so there is none to discard.`);
  if (!stored.bucket) throw invalidRequest(`The ${name} is a dated entry. Edit the list to change it.`);
  return stored;
}

/** Discards a drawn daily and its results, so that the next start draws another. Games already begun keep theirs. */
export async function discardDaily(ports: Ports, daily: Daily, stored: Stored['daily']): Promise<void> {
  const { store, system } = ports;
  // The history goes first, or a start that came in between would store the same daily again.
  for (let isSaved = false; !isSaved; ) {
    const history = withRecent(await readHistory(ports, daily), identityOf(stored.game), MAX_RECENT, system);
    const { [daily.date]: _, ...chosen } = history.chosen;
    isSaved = await saveHistory(ports, { ...history, chosen });
  }
  await removeResults(ports, dailyResultsId(stored, system));
  await store.remove('daily', stored.id);
  ports.dailyCache.delete(stored.id);
}

async function datedPuzzle({ lists }: Ports, daily: Daily): Promise<Puzzle | undefined> {
  const list = (await lists.catalogue()).lists.find(({ name }) => name === daily.list);
  const entry = list?.datedEntries?.find(({ date, mode }) => date === daily.date && mode === daily.mode);
  const game = list && entry && startWithEntry(daily.mode, entry, list.language);
  return game?.ok ? { game: game.value, list: daily.list, daily: daily.date } : undefined;
}

async function storedDaily({ store, system, dailyCache }: Ports, daily: Daily): Promise<Stored['daily'] | undefined> {
  // The list's name is part of the item's key, and DynamoDB rejects a key that is too long.
  if (daily.list.length > MAX_LIST_NAME_LENGTH) return undefined;
  const cached = dailyCache.get(idOf(daily));
  if (cached && system.now() < cached.until) return cached.daily;
  const stored = await store.read('daily', idOf(daily));
  if (stored) dailyCache.set(stored.id, { daily: stored, until: system.now() + CACHE_MS });
  return stored;
}

function isSameEntry({ game: a }: Puzzle, { game: b }: Puzzle): boolean {
  return a.word === b.word && a.clue === b.clue && a.spelling === b.spelling;
}

function idOf({ date, mode, list }: Daily): string {
  return `${date}#${mode}#${list}`;
}
