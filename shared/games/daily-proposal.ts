import type { Bucket, ListedEntry } from '../words/bucket';
import { type Mode, RULES } from './registry';
import type { DailyProposal } from './rules';
import { startWithEntry } from './start';
import type { Game } from './types';

/** Proposes the dailies that a mode can make of one of a bucket's words. */
export function proposeDailies(mode: Mode, bucket: Bucket, word: number): DailyProposal<Game>[] {
  const proposals = RULES[mode].proposeDailies?.(bucket, word);
  if (!proposals) return proposeEntry(mode, bucket.entry(word), bucket.language);
  const withMode = (state?: object): Game | undefined => state && ({ mode, ...state } as Game);
  return proposals.map((proposal) => ({ ...proposal, build: () => withMode(proposal.build()) }));
}

/** Proposes the game of one entry, or nothing if the mode cannot play it. */
export function proposeEntry(mode: Mode, entry: ListedEntry, language: string): DailyProposal<Game>[] {
  const game = startWithEntry(mode, entry, language);
  return game.ok ? [{ identity: entry.text, shortfall: 0, build: () => game.value }] : [];
}
