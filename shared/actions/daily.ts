// A daily is one puzzle that all players share for a date, mode and list. No scheduled job creates it: the first
// request for the date draws an entry and stores the puzzle.
import type { ProblemCode } from '../api/problems';
import { checkDailyIsOpen } from '../games/daily';
import { dailyPool, type Pool } from '../games/pool';
import { shuffledPlace } from '../games/shuffle';
import { startWithEntry } from '../games/start';
import type { DailyMode } from '../games/types';
import type { DailyHistory, Puzzle } from '../items';
import { accept, type Outcome, refuse } from '../outcome';
import type { Ports } from '../ports';
import { type CataloguedList, MAX_LIST_NAME_LENGTH } from '../words/catalogue';
import type { Entry } from '../words/entry';
import { lengthOf } from '../words/text';
import { expiryOf } from './expiry';
import { hashOf } from './hash';
import { findList } from './lists';
import { dailyExpiry } from './results';

/**
 * A draw avoids up to this many recent entries, which is half of a list of 1,000. A longer list avoids repeats by
 * following one secret shuffled order.
 */
const MAX_RECENT_ENTRIES = 500;
const DIGEST_LENGTH = 3;

export interface Daily {
  readonly date: string;
  readonly mode: DailyMode;
  readonly list: string;
}

/** Returns the entry that the list's owner set for the date, or else the puzzle already drawn. It never draws one. */
export async function existingDaily({ lists, store, dailyCache }: Ports, daily: Daily): Promise<Puzzle | undefined> {
  const list = (await lists.catalogue()).lists.find(({ name }) => name === daily.list);
  const dated = list?.datedEntries?.find(({ date, mode }) => date === daily.date && mode === daily.mode);
  const puzzle = list && dated && puzzleOf(daily, list, dated);
  if (puzzle?.ok) return puzzle.value;
  // The list's name is part of the item's key, and DynamoDB rejects a key that is too long.
  if (daily.list.length > MAX_LIST_NAME_LENGTH) return undefined;
  // A drawn daily never changes, so it is safe to cache.
  const drawn = dailyCache.get(idOf(daily)) ?? (await store.read('daily', idOf(daily)));
  if (drawn) dailyCache.set(idOf(daily), drawn);
  return drawn;
}

/**
 * Returns the daily, and draws it if this is the first request. When requests race, one conditional write succeeds, and
 * the other requests loop and read the stored puzzle.
 */
export async function dailyPuzzle(ports: Ports, daily: Daily): Promise<Outcome<Puzzle, ProblemCode>> {
  const isOpen = checkDailyIsOpen(daily.date, ports.system.now());
  if (!isOpen.ok) return isOpen;
  for (;;) {
    const existing = await existingDaily(ports, daily);
    if (existing) return accept(existing);
    const list = await findList(ports, daily.list);
    if (!list.ok) return list;
    const entry = await drawEntry(ports, daily, list.value);
    const puzzle = entry.ok ? puzzleOf(daily, list.value, entry.value) : entry;
    if (!puzzle.ok) return puzzle;
    const item = { ...puzzle.value, id: idOf(daily), version: 0, expiresAt: dailyExpiry(daily.date) };
    if (await ports.store.create('daily', item)) return puzzle;
  }
}

function idOf({ date, mode, list }: Daily): string {
  return `${date}#${mode}#${list}`;
}

function puzzleOf({ date, mode }: Daily, list: CataloguedList, entry: Entry): Outcome<Puzzle> {
  const game = startWithEntry(mode, entry, list.language);
  const bucket = list.buckets.find(({ length }) => length === lengthOf(entry.text))?.id;
  return game.ok ? accept({ game: game.value, list: list.name, bucket, daily: date }) : game;
}

/**
 * The choice is saved in the history item with optimistic locking, so two dates drawn at once cannot get the same
 * entry.
 */
async function drawEntry(
  ports: Ports,
  { date, mode }: Daily,
  list: CataloguedList,
): Promise<Outcome<Entry, ProblemCode>> {
  const { store, system } = ports;
  const pool = dailyPool(list, mode);
  const id = `${mode}#${list.name}`;
  for (;;) {
    const stored = await store.read('history', id);
    const history = stored ?? { id, version: 0, expiresAt: 0, seed: system.newId(), cursor: 0, recent: '', chosen: {} };
    // A concurrent request may have chosen this date's entry already. That choice stands unless a deploy has since
    // shortened the list past it.
    const place: number | undefined = history.chosen[date];
    if (place !== undefined && place < pool.size) return accept(await entryAt(ports, pool, place));

    const choice = await chooseEntry(ports, pool, history);
    if (!choice) return refuse('no_word_of_length', `The list has no entry that ${mode} can play on ${date}.`);
    const stillOpen = Object.entries(history.chosen).filter(([other]) => checkDailyIsOpen(other, system.now()).ok);
    const recentCount = Math.min(MAX_RECENT_ENTRIES, Math.ceil(pool.size / 2));
    const next: DailyHistory = {
      ...history,
      version: history.version + 1,
      expiresAt: expiryOf('history', system),
      cursor: history.cursor + choice.steps,
      recent: (history.recent + choice.digest).slice(-recentCount * DIGEST_LENGTH),
      chosen: { ...Object.fromEntries(stillOpen), [date]: choice.place },
    };
    if (await (stored ? store.replace('history', next) : store.create('history', next))) return accept(choice.entry);
  }
}

interface DrawnEntry {
  readonly entry: Entry;
  readonly place: number;
  readonly digest: string;
  /** The history's cursor advances by this number of entries. */
  readonly steps: number;
}

/** Returns the next entry in the shuffled order that was not used recently, or else the least recently used entry. */
async function chooseEntry(ports: Ports, pool: Pool, history: DailyHistory): Promise<DrawnEntry | undefined> {
  const recent: string[] = history.recent.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')) ?? [];
  // A short list would soon repeat the same order, so it is reshuffled for each draw.
  const seed = pool.size > 2 * MAX_RECENT_ENTRIES ? history.seed : history.seed + history.cursor;
  const seededHash = (text: string): number => hashOf(ports.system, `${seed} ${text}`);
  let best: DrawnEntry | undefined;
  for (let steps = 1; steps <= pool.size; steps++) {
    const place = shuffledPlace((history.cursor + steps) % pool.size, pool.size, seededHash);
    const entry = await entryAt(ports, pool, place);
    const digest = ports.system.digest(entry.text).slice(0, DIGEST_LENGTH);
    if (!recent.includes(digest)) return { entry, place, digest, steps };
    if (!best || recent.lastIndexOf(digest) < recent.lastIndexOf(best.digest)) best = { entry, place, digest, steps };
  }
  return best;
}

async function entryAt({ lists }: Ports, pool: Pool, place: number): Promise<Entry> {
  const { bucketId, wordIn } = pool.at(place);
  const bucket = await lists.bucket(bucketId);
  return bucket.entry(wordIn(bucket));
}
