// A draw follows a list's secret order to the first good daily that has not come lately, and notes it in the history.

import { RefusalError } from '../api/refusal';
import { openDates } from '../games/daily';
import { proposeDailies, proposeEntry } from '../games/daily-proposal';
import { identityOf } from '../games/engine';
import { dailyPool } from '../games/pool';
import { RULES } from '../games/registry';
import type { DailyProposal } from '../games/rules';
import { shuffledPlace } from '../games/shuffle';
import type { DailyMode, Game } from '../games/types';
import type { DailyHistory, Puzzle } from '../items';
import type { Ports, System } from '../ports';
import type { CataloguedList } from '../words/catalogue';
import { type Daily, MAX_RECENT, readHistory, recencyOf, saveHistory, withRecent } from './daily-history';
import { hashOf } from './hash';

/** A request has three seconds, so a draw stops looking for a good daily at either of these limits. */
const MAX_ENTRIES_TRIED = 500;
const MAX_FAILED_BUILDS = 10;

/** A source numbers the entries that a daily may be drawn from. */
interface Source {
  readonly size: number;
  at(place: number): Promise<{ proposals: DailyProposal<Game>[]; bucket?: string }>;
}

interface Choice extends Puzzle {
  /** The number names the proposal in the history: its entry's place, plus the source's size times its index there. */
  readonly number: number;
  /** Its entry is this far along the secret order. */
  readonly steps: number;
}

/** The history is saved with optimistic locking, so two dates that are drawn at once get different dailies. */
export async function drawDaily(ports: Ports, daily: Daily, list: CataloguedList): Promise<Puzzle> {
  const { system } = ports;
  const { date, mode } = daily;
  const source = sourceOf(ports, list, mode);
  const puzzleOf = ({ game, bucket }: Puzzle): Puzzle => ({ game, bucket, list: list.name, daily: date });
  for (;;) {
    const history = await readHistory(ports, daily);
    const alreadyChosen = await rebuild(history.chosen[date], source);
    if (alreadyChosen) return puzzleOf(alreadyChosen);

    const choice = await choose(source, history, system);
    if (!choice) throw new RefusalError('no_word_of_length', `The list has no entry that ${mode} can play on ${date}.`);
    const stillOpen = Object.entries(history.chosen).filter(([other]) => other >= openDates(system.now()).first);
    const isSaved = await saveHistory(ports, {
      ...withRecent(history, identityOf(choice.game), Math.min(MAX_RECENT, Math.ceil(source.size / 2)), system),
      cursor: history.cursor + choice.steps,
      chosen: { ...Object.fromEntries(stillOpen), [date]: choice.number },
    });
    if (isSaved) return puzzleOf(choice);
  }
}

/** Builds the daily that another request chose for the same date, so that a crowd's first starts use up only one. */
async function rebuild(number: number | undefined, source: Source): Promise<Puzzle | undefined> {
  if (number === undefined || source.size === 0) return undefined;
  const { proposals, bucket } = await source.at(number % source.size);
  const game = proposals.at(Math.floor(number / source.size))?.build();
  return game && { game, bucket };
}

/** Returns the first good daily. If it finds none, it settles for the least recent, and among those for the nearest. */
async function choose(source: Source, history: DailyHistory, system: System): Promise<Choice | undefined> {
  const passedOver = new Map<string, DailyProposal<Game> & Omit<Choice, 'game'> & { recency: number }>();
  let failedBuilds = 0;
  for (let steps = 1; steps <= Math.min(source.size, MAX_ENTRIES_TRIED) && failedBuilds < MAX_FAILED_BUILDS; steps++) {
    const place = placeInOrder(steps, history, source.size, system);
    const { proposals, bucket } = await source.at(place);
    for (const [index, proposal] of proposals.entries()) {
      if (passedOver.has(proposal.identity)) continue;
      const recency = recencyOf(proposal.identity, history, system);
      const found = { ...proposal, bucket, number: place + source.size * index, steps, recency };
      const isPromising = recency === 0 && proposal.shortfall === 0;
      const game = isPromising && proposal.build();
      if (game && game.opening?.par !== 0) return { ...found, game };
      if (isPromising && !game) failedBuilds++;
      else passedOver.set(proposal.identity, found);
    }
  }
  for (const found of [...passedOver.values()].sort((a, b) => a.recency - b.recency || a.shortfall - b.shortfall)) {
    const game = found.build();
    if (game) return { ...found, game };
  }
  return undefined;
}

/** A list too long for its history avoids repeats by keeping to one order. A shorter one is reshuffled for each draw. */
function placeInOrder(steps: number, { seed, cursor }: DailyHistory, size: number, system: System): number {
  const order = size > 2 * MAX_RECENT ? seed : seed + cursor;
  return shuffledPlace((cursor + steps) % size, size, (text) => hashOf(system, `${order} ${text}`));
}

function sourceOf({ lists, system }: Ports, list: CataloguedList, mode: DailyMode): Source {
  const pool = dailyPool(list, mode);
  if (pool.size === 0 && RULES[mode].drawsWord) return closedDates(list, mode, system);
  const datedTexts = new Set(list.datedEntries?.map(({ text }) => text));
  return {
    size: pool.size,
    async at(place) {
      const { bucketId, wordIn } = pool.at(place);
      const bucket = await lists.bucket(bucketId);
      // An entry that also has a date of its own is better kept for that date.
      const proposals = proposeDailies(mode, bucket, wordIn(bucket)).map((proposal) =>
        datedTexts.has(proposal.identity) ? { ...proposal, shortfall: 1 } : proposal,
      );
      return { proposals, bucket: bucketId };
    },
  };
}

/** A list whose dates have run out, and which has no other entry, reuses the entries whose dates have closed. */
function closedDates({ datedEntries = [], language }: CataloguedList, mode: DailyMode, system: System): Source {
  const { first } = openDates(system.now());
  const dated = [...datedEntries].sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  const stillSecret = new Set(dated.filter(({ date }) => date >= first).map(({ text }) => text));
  const closed = dated.filter(({ text }) => !stillSecret.has(text));
  return { size: closed.length, at: async (place) => ({ proposals: proposeEntry(mode, closed[place], language) }) };
}
