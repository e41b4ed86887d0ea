import type { Bucket, ListedEntry } from '../words/bucket';
import { type Mode, RULES } from './registry';
import type { DailyProposal } from './rules';
import { startWithEntry } from './start';
import type { Game } from './types';

/** Proposes the daily that a mode makes of one of a bucket's words. */
export function proposeDaily(mode: Mode, bucket: Bucket, word: number): DailyProposal<Game> {
  const proposal = RULES[mode].proposeDaily?.(bucket, word);
  if (!proposal) return proposeEntry(mode, bucket.entry(word), bucket.language);
  return {
    ...proposal,
    build(budget) {
      const built = proposal.build(budget);
      return built && { ...built, game: { mode, ...built.game } as Game };
    },
  };
}

export function proposeEntry(mode: Mode, entry: ListedEntry, language: string): DailyProposal<Game> {
  return {
    identity: entry.text,
    flaws: 0,
    build() {
      const game = startWithEntry(mode, entry, language);
      return game.ok ? { game: game.value, flaws: 0 } : undefined;
    },
  };
}
