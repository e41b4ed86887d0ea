// A daily is one puzzle that all players share for a date, mode and list. No scheduled job creates it: the first
// request for the date stores it, so that no later change to the list can take it away.
import type { ProblemCode } from '../api/problems';
import { checkDailyIsOpen } from '../games/daily';
import { startWithEntry } from '../games/start';
import type { Puzzle, Stored } from '../items';
import { accept, type Outcome } from '../outcome';
import type { Ports } from '../ports';
import { MAX_LIST_NAME_LENGTH } from '../words/catalogue';
import { type Daily, drawDaily } from './daily-draw';
import { findList } from './lists';
import { dailyExpiry } from './results';

/** Returns the entry that the list's owner set for the date, or else the stored daily. It never draws one. */
export async function existingDaily(ports: Ports, daily: Daily): Promise<Puzzle | undefined> {
  return (await datedPuzzle(ports, daily)) ?? storedDaily(ports, daily);
}

/**
 * Returns the daily, and stores it if this is the first request. When requests race, one conditional write succeeds,
 * and the other requests loop and read the stored puzzle.
 */
export async function dailyPuzzle(ports: Ports, daily: Daily): Promise<Outcome<Puzzle, ProblemCode>> {
  const { store, system, dailyCache } = ports;
  const isOpen = checkDailyIsOpen(daily.date, system.now());
  if (!isOpen.ok) return isOpen;
  const dated = await datedPuzzle(ports, daily);
  for (;;) {
    const stored = await storedDaily(ports, daily);
    // A dated entry replaces another that is already stored, which is how an owner takes a bad daily down.
    if (stored && (!dated || isSameEntry(stored, dated))) return accept(stored);
    const list = await findList(ports, daily.list);
    if (!list.ok) return list;
    const puzzle = dated ? accept(dated) : await drawDaily(ports, daily, list.value);
    if (!puzzle.ok) return puzzle;
    if (!puzzle.value) continue;
    const item = {
      ...puzzle.value,
      id: idOf(daily),
      version: stored ? stored.version + 1 : 0,
      expiresAt: dailyExpiry(daily.date),
    };
    dailyCache.delete(item.id);
    if (await (stored ? store.replace('daily', item) : store.create('daily', item))) {
      dailyCache.set(item.id, item);
      return accept(item);
    }
  }
}

async function datedPuzzle({ lists }: Ports, daily: Daily): Promise<Puzzle | undefined> {
  const list = (await lists.catalogue()).lists.find(({ name }) => name === daily.list);
  const entry = list?.datedEntries?.find(({ date, mode }) => date === daily.date && mode === daily.mode);
  const game = list && entry && startWithEntry(daily.mode, entry, list.language);
  return game?.ok ? { game: game.value, list: daily.list, daily: daily.date } : undefined;
}

async function storedDaily({ store, dailyCache }: Ports, daily: Daily): Promise<Stored['daily'] | undefined> {
  // The list's name is part of the item's key, and DynamoDB rejects a key that is too long.
  if (daily.list.length > MAX_LIST_NAME_LENGTH) return undefined;
  // Only a deploy changes a stored daily, and a deploy starts new instances, so it is safe to cache.
  const stored = dailyCache.get(idOf(daily)) ?? (await store.read('daily', idOf(daily)));
  if (stored) dailyCache.set(idOf(daily), stored);
  return stored;
}

function isSameEntry({ game: a }: Puzzle, { game: b }: Puzzle): boolean {
  return a.word === b.word && a.clue === b.clue && a.spelling === b.spelling;
}

function idOf({ date, mode, list }: Daily): string {
  return `${date}#${mode}#${list}`;
}
