// Each player has a choice of game, which their next game follows.
import { type Input, type ListAnswer, type Mode, randomUuid } from '../../http';
import { DEFAULT_MODE, MODE_NAMES, MODES } from '../modes';
import { type Choice, DEFAULT_LIST, type GameRoute, go, servedList, servedLists } from '../platform';
import { currentProfile } from '../players/tab';

/** A newcomer gets a fair game with a clue, which they can win. So does a player whose list the owner has removed. */
export function currentChoice(): Choice {
  const choice = currentProfile().details.choice ?? { mode: DEFAULT_MODE, list: firstList(), level: 'easy' };
  const { list = DEFAULT_LIST } = choice;
  return servedList(list) ? { ...choice, list } : changed(choice, { list: firstList() });
}

/** Gives a list in the first of the browser's languages that has one. "pt-BR" falls back on "pt". */
function firstList(): string {
  const tags = navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.split('-')[0]]);
  const playable = servedLists.value.filter(({ modes }) => modes.length > 0);
  const lists = tags.flatMap((tag) => playable.filter(({ language }) => language.toLowerCase() === tag));
  return lists[0] && lists[0].language !== 'en' ? lists[0].name : DEFAULT_LIST;
}

export function choose(change: Partial<Choice>): void {
  currentProfile().edit({ choice: changed(currentChoice(), change) });
}

/**
 * Applies a change. A new list or kind of game drops the length, since it may have no such word, and a new level
 * brings its own chances.
 */
export function changed(choice: Choice, change: Partial<Choice>): Choice {
  const next = { ...choice, ...change };
  const keepsLength = next.list === choice.list && MODES[next.mode].lengths === MODES[choice.mode].lengths;
  return {
    ...next,
    length: keepsLength ? next.length : change.length,
    maxMisses: next.level === choice.level ? next.maxMisses : change.maxMisses,
  };
}

export function requestFor({ maxMisses, ...choice }: Choice): Input<'startGame'> {
  // A mode that came from an address may be unknown, which the backend then says.
  const { hasChances, cheats, anyLength } = MODES[choice.mode] ?? {};
  return {
    ...choice,
    ...(hasChances && { maxMisses }),
    ...(cheats && { debug: true }),
    ...(!choice.length && anyLength),
  };
}

export function startRoute(choice: Choice, onDevice = false): GameRoute {
  return { kind: 'start', requestId: randomUuid() as string, choice, onDevice };
}

export function newGame(): void {
  go(startRoute(currentChoice()));
}

export function playOnDevice(mode: Mode): void {
  go(startRoute({ mode, list: DEFAULT_LIST, level: currentChoice().level }, true));
}

/** Fetches the lists with their lengths, and corrects the summary that came with the page. */
export async function fetchLists(): Promise<readonly ListAnswer[]> {
  const lists = await currentProfile().backend.lists();
  servedLists.value = lists.map((list) => ({
    ...list,
    modes: MODE_NAMES.filter((mode) => Object.keys(list[MODES[mode].lengths]).length > 0),
  }));
  return lists;
}

/** Leaves out the modes that can play none of a list's entries. A list of dated rows alone counts no entry, so it keeps all. */
export function modesOf<M extends Mode>(list: string, modes: readonly M[]): M[] {
  const playable = servedList(list)?.modes ?? [];
  return modes.filter((mode) => playable.length === 0 || playable.includes(mode));
}
