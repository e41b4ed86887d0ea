import { RefusalError } from '../api/refusal';
import type { ListAnswer } from '../api/types';
import { countsByLength } from '../games/pool';
import type { Ports } from '../ports';
import { alphabetOf } from '../words/alphabet';
import type { CataloguedList } from '../words/catalogue';

export async function findList({ lists }: Ports, name: string): Promise<CataloguedList> {
  const all = (await lists.catalogue()).lists;
  const list = all.find((each) => each.name === name);
  if (list) return list;
  const names = all.filter(({ topic }) => !topic).map((each) => each.name);
  const topics = all.length > names.length ? ', or a topic from GET /lists' : '';
  throw new RefusalError('unknown_list', `Choose one of these lists: ${names.join(', ')}${topics}.`);
}

export function describeList(list: CataloguedList): ListAnswer {
  const { name, language, topic, buckets } = list;
  return {
    name,
    language,
    topic,
    alphabet: alphabetOf(language).keys,
    lengths: Object.fromEntries(buckets.map(({ length, words }) => [length, words])),
    crissCrossLengths: Object.fromEntries(countsByLength(list, 'criss-cross')),
  };
}
