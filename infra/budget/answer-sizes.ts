// Answers are billed by the byte, and the owner's site and lists decide how large some of them can be.

import type { CompiledLists } from '../../files/compile-lists';
import { ALL_ROUTES, type LambdaName, type ServedRoute } from '../../shared/api/routes';
import { MAX_GROUPS_SHOWN } from '../../shared/limits';
import { alphabetOf } from '../../shared/words/alphabet';
import { largestSiteFile } from '../../site';

const BYTES = { answer: 14_000, list: 400, debugGroup: 30 };
const LARGER_ANSWERS: Partial<Record<LambdaName, number>> = { players: 122_000, rooms: 1_150_000 };

/** Gives the bytes that the site or the lists can add to a route's answer. */
export function addedBytes({ lambda, path, answers = {} }: ServedRoute, lists: CompiledLists): number {
  if (lambda === 'site') return largestSiteFile();
  if (path === '/lists') return lists.catalogue.lists.length * BYTES.list;
  if (!Object.values(answers).includes('Game')) return 0;
  // In debug mode, each of an owner's sentences may be shown as a group of its own.
  const groupsBytes = lists.ownersLists.flatMap(({ language, buckets }) => {
    const letter = Math.max(...Array.from(alphabetOf(language).keys, (key) => Buffer.byteLength(key)));
    return buckets.map(({ words, length }) => Math.min(MAX_GROUPS_SHOWN, words) * (length * letter + BYTES.debugGroup));
  });
  return Math.max(0, ...groupsBytes);
}

export function largestAnswerOf(name: LambdaName, lists: CompiledLists): number {
  const added = ALL_ROUTES.filter(({ lambda }) => lambda === name).map((route) => addedBytes(route, lists));
  return (LARGER_ANSWERS[name] ?? BYTES.answer) + Math.max(...added);
}
