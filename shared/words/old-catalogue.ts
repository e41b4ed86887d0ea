import { CATALOGUE_FORMAT, type Catalogue, type CataloguedBucket } from './catalogue';
import type { Entry } from './entry';

interface OldBucket {
  readonly hash: string;
  readonly length: number;
  readonly words: number;
  readonly crissCrossWords: number;
}

interface OldList {
  readonly name: string;
  readonly language: string;
  readonly dated?: Readonly<Record<string, Entry>>;
  readonly buckets: readonly OldBucket[];
}

/** Migrates a catalogue to the current format. During a deploy, new code can be given the last release's catalogue. */
export function upgradeCatalogue(stored: Catalogue | { readonly lists: readonly OldList[] }): Catalogue {
  if ('format' in stored) return stored;
  const lists = stored.lists.map(({ dated = {}, buckets, ...list }) => ({
    ...list,
    datedEntries: Object.entries(dated).map(([date, entry]) => ({ ...entry, date, mode: 'classic' })),
    buckets: buckets.map(upgradeBucket),
  }));
  return { format: CATALOGUE_FORMAT, lists };
}

function upgradeBucket({ hash, length, words, crissCrossWords }: OldBucket): CataloguedBucket {
  const hangman = { classic: { words }, wicked: { words }, nemesis: { words } };
  const crissCross = crissCrossWords > 0 ? { words: crissCrossWords } : undefined;
  return { id: hash, length, words, playable: { ...hangman, 'criss-cross': crissCross } };
}
