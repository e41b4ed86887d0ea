import type { Route } from '../../shared/api/routes';
import { MAX_GROUPS_SHOWN } from '../../shared/limits';
import { alphabetOf } from '../../shared/words/alphabet';
import type { CataloguedList } from '../../shared/words/catalogue';
import { FALLBACK_LAMBDA } from '../http-api';
import type { Load } from './limits';
import type { RouteCost } from './route-costs';

/** An answer's headers, and a small body such as a problem's. */
const SMALL_ANSWER_BYTES = 1500;
const GAME_BYTES = 5000;
const GROUP_BYTES = 30;

/** What only a deployment knows of the size of its answers. */
export interface Contents {
  readonly listCount: number;
  readonly ownersLists: readonly CataloguedList[];
  readonly largestFileBytes: number;
}

/** Each route's worst-case call, and last that of the default route, which takes preflights. */
export function loadsOf(
  routes: readonly (Route & RouteCost)[],
  { listCount, ownersLists, largestFileBytes }: Contents,
): Load[] {
  const debugGameBytes = ownersLists.map(largestDebugGame);
  const loads = routes.map(({ lambda, share, answers = {}, writes = 0, reads = 0, bytes = 0, bytesPerList = 0 }) => {
    const bodies = [
      bytes + bytesPerList * listCount,
      ...(Object.values(answers).includes('Game') ? debugGameBytes : []),
      lambda === 'site' ? largestFileBytes : 0,
    ];
    return { lambda, share, writes, reads, bytes: SMALL_ANSWER_BYTES + Math.max(...bodies) };
  });
  const share = routes.reduce((rest, route) => rest - route.share, 100);
  return [...loads, { lambda: FALLBACK_LAMBDA, share, writes: 0, reads: 0, bytes: SMALL_ANSWER_BYTES }];
}

/** The routes declare what the built-in lists can give. In a list of sentences, each can be a group of its own. */
function largestDebugGame({ language, buckets }: CataloguedList): number {
  const letterBytes = Math.max(...Array.from(alphabetOf(language).keys, (key) => Buffer.byteLength(key)));
  const groupsBytes = buckets.map(
    ({ words, length }) => Math.min(MAX_GROUPS_SHOWN, words) * (length * letterBytes + GROUP_BYTES),
  );
  return GAME_BYTES + Math.max(...groupsBytes);
}
