// Draws a daily. Each list and mode has a history item, which holds a secret order of the entries and the recent
// dailies. A choice is saved there with optimistic locking, so two dates that are drawn at once get different dailies.
import type { ProblemCode } from '../api/problems';
import { openDates } from '../games/daily';
import { proposeDaily, proposeEntry } from '../games/daily-proposal';
import { identityOf } from '../games/engine';
import { dailyPool } from '../games/pool';
import { RULES } from '../games/registry';
import type { DailyProposal } from '../games/rules';
import { shuffledPlace } from '../games/shuffle';
import type { DailyMode, Game } from '../games/types';
import type { DailyHistory, Puzzle } from '../items';
import { accept, type Outcome, refuse } from '../outcome';
import type { Ports, System } from '../ports';
import type { CataloguedList } from '../words/catalogue';
import { expiryOf } from './expiry';
import { hashOf } from './hash';

/**
 * A draw avoids up to this many recent dailies, which is half of a list of 1,000. A longer list avoids repeats by
 * following one secret shuffled order.
 */
const MAX_RECENT = 500;
const DIGEST_LENGTH = 3;
/** A draw settles for the best proposal so far after this much work, which takes about a fifth of a second. */
const WORK_PER_DRAW = 1_000_000;
const WORK_PER_PROPOSAL = 500;
/** A daily that comes again too soon is worse than one with any number of flaws. */
const REPEAT_PENALTY = 10;

export interface Daily {
  readonly date: string;
  readonly mode: DailyMode;
  readonly list: string;
}

/** A source numbers the entries that a daily may be drawn from. */
interface Source {
  readonly size: number;
  /** `words` is the size of the bucket that the proposal had to load. */
  at(place: number): Promise<{ proposal: DailyProposal<Game>; bucket?: string; words?: number }>;
}

interface Drawn {
  readonly game: Game;
  readonly bucket?: string;
  readonly place: number;
}

/** Gives no puzzle if another request changed the history first. That request may have stored this very daily. */
export async function drawDaily(
  ports: Ports,
  { date, mode }: Daily,
  list: CataloguedList,
): Promise<Outcome<Puzzle | undefined, ProblemCode>> {
  const { store, system } = ports;
  const source = sourceOf(ports, list, mode);
  const id = `${mode}#${list.name}`;
  const stored = await store.read('history', id);
  const history = stored ?? { id, version: 0, expiresAt: 0, seed: system.newId(), cursor: 0, recent: '', chosen: {} };
  const puzzleOf = ({ game, bucket }: Omit<Drawn, 'place'>): Outcome<Puzzle, never> =>
    accept({ game, bucket, list: list.name, daily: date });

  // A concurrent request may have chosen this date's place already. That stands unless a deploy has shortened the list.
  if (history.chosen[date] < source.size) {
    const { proposal, bucket } = await source.at(history.chosen[date]);
    const built = proposal.build({ work: WORK_PER_DRAW });
    if (built) return puzzleOf({ game: built.game, bucket });
  }

  const datedTexts = new Set(list.datedEntries?.map(({ text }) => text));
  const best = await bestProposal(source, history, datedTexts, system);
  if (!best) return refuse('no_word_of_length', `The list has no entry that ${mode} can play on ${date}.`);
  const remembered = Math.min(RULES[mode].daysBetweenDailies ?? MAX_RECENT, Math.ceil(source.size / 2));
  const stillOpen = Object.entries(history.chosen).filter(([other]) => other >= openDates(system.now()).first);
  const next: DailyHistory = {
    ...history,
    version: history.version + 1,
    expiresAt: expiryOf('history', system),
    cursor: history.cursor + best.steps,
    recent: (history.recent + shortDigest(identityOf(best.game), system)).slice(-remembered * DIGEST_LENGTH),
    chosen: { ...Object.fromEntries(stillOpen), [date]: best.place },
  };
  const isSaved = await (stored ? store.replace('history', next) : store.create('history', next));
  return isSaved ? puzzleOf(best) : accept(undefined);
}

/** A list whose dates have run out, and which has no other entry, reuses the entries whose dates have closed. */
function sourceOf({ lists, system }: Ports, list: CataloguedList, mode: DailyMode): Source {
  const pool = dailyPool(list, mode);
  if (pool.size > 0 || !RULES[mode].drawsWord) {
    return {
      size: pool.size,
      async at(place) {
        const { bucketId, wordIn } = pool.at(place);
        const bucket = await lists.bucket(bucketId);
        return { proposal: proposeDaily(mode, bucket, wordIn(bucket)), bucket: bucketId, words: bucket.size };
      },
    };
  }
  const { first } = openDates(system.now());
  const dated = [...(list.datedEntries ?? [])].sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  const stillSecret = new Set(dated.filter(({ date }) => date >= first).map(({ text }) => text));
  const closed = dated.filter(({ text }) => !stillSecret.has(text));
  return { size: closed.length, at: async (place) => ({ proposal: proposeEntry(mode, closed[place], list.language) }) };
}

/**
 * Follows the secret order to the first proposal that has no flaw and is not recent. If the work runs out first, it
 * returns the best that it has seen. An entry that has a date of its own counts as a flaw.
 */
async function bestProposal(
  source: Source,
  history: DailyHistory,
  datedTexts: ReadonlySet<string>,
  system: System,
): Promise<(Drawn & { steps: number }) | undefined> {
  const recent: string[] = history.recent.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')) ?? [];
  const penaltyOf = (identity: string, flaws: number): number =>
    REPEAT_PENALTY * (recent.lastIndexOf(shortDigest(identity, system)) + 1) + flaws + Number(datedTexts.has(identity));
  // A short list would soon repeat the same order, so it is reshuffled for each draw.
  const seed = source.size > 2 * MAX_RECENT ? history.seed : history.seed + history.cursor;
  const seededHash = (text: string): number => hashOf(system, `${seed} ${text}`);
  const budget = { work: WORK_PER_DRAW };
  let best: (Drawn & { steps: number; penalty: number }) | undefined;

  for (let steps = 1; steps <= source.size && best?.penalty !== 0; steps++) {
    const place = shuffledPlace((history.cursor + steps) % source.size, source.size, seededHash);
    const { proposal, bucket, words = 0 } = await source.at(place);
    budget.work -= WORK_PER_PROPOSAL + words;
    const toBeat = best?.penalty ?? Infinity;
    const built = penaltyOf(proposal.identity, proposal.flaws) < toBeat && proposal.build(budget);
    const penalty = built ? penaltyOf(identityOf(built.game), built.flaws) : Infinity;
    if (built && penalty < toBeat) best = { game: built.game, bucket, place, steps, penalty };
    if (budget.work <= 0 && (best || budget.work < -WORK_PER_DRAW)) break;
  }
  return best;
}

function shortDigest(identity: string, system: System): string {
  return system.digest(identity).slice(0, DIGEST_LENGTH);
}
