import type { ListAnswer, ListsAnswer } from '../../shared/api/types';
import { alphabetOf } from '../../shared/words/alphabet';
import type { CataloguedList } from '../../shared/words/catalogue';
import type { Request } from '../http/handler';
import { json, type Reply } from '../http/reply';
import type { Ports } from '../ports';

export async function listLists({ lists }: Ports, { signal }: Request): Promise<Reply> {
  const catalogue = await lists.catalogue(signal);
  return json(200, { lists: catalogue.lists.map(describe) } satisfies ListsAnswer);
}

function describe({ name, language, buckets }: CataloguedList): ListAnswer {
  const byLength = (count: 'words' | 'crissCrossWords'): Record<string, number> =>
    Object.fromEntries(buckets.filter((bucket) => bucket[count] > 0).map((bucket) => [bucket.length, bucket[count]]));
  const alphabet = alphabetOf(language).keys;
  return { name, language, alphabet, lengths: byLength('words'), crissCrossLengths: byLength('crissCrossWords') };
}
