// Everything that the page shows has an address. It is the URL's fragment, which a browser never sends to a server.
import type { GameAnswer, Level, Mode } from '../../http';
import { DEFAULT_LIST } from './site';

const SCREENS = ['today', 'choose', 'games', 'challenges', 'rooms', 'players'] as const;

/** What kind of game the player wants. */
export interface Choice {
  readonly mode: Mode;
  readonly list: string;
  readonly level?: Level;
  readonly length?: number;
  readonly maxMisses?: number;
}

export type ModeAndList = Pick<Choice, 'mode' | 'list'>;

export type GameRoute =
  | { readonly kind: 'game'; readonly id: string }
  | { readonly kind: 'challenge'; readonly id: string }
  // A begun daily opens by its game's ID even after it has closed. The ID stays out of the address, which may be shared.
  | (ModeAndList & { readonly kind: 'daily'; readonly date: string; readonly game?: string })
  // A quiz's word has the number of words in its address, so that going on to the next takes no call.
  | { readonly kind: 'round'; readonly room: string; readonly round: number; readonly rounds: number }
  // A start has its request in the address until the answer comes, so a reload asks for the same game.
  | { readonly kind: 'start'; readonly requestId: string; readonly choice: Choice; readonly onDevice: boolean };

export type Route =
  | GameRoute
  | { readonly kind: 'player'; readonly id: string }
  | { readonly kind: 'room'; readonly id: string }
  | (ModeAndList & { readonly kind: 'newLeague' })
  | { readonly kind: 'home' | (typeof SCREENS)[number] };

export function routeAt(address: string): Route {
  // A link that was pasted from a sentence may have brought that sentence's punctuation along.
  const fragment = address.slice(1).replace(/([.,;:!?)\]}>'"]|%3E|%22)+$/, '');
  const fields = Object.fromEntries(new URLSearchParams(fragment));
  for (const kind of ['game', 'challenge', 'player'] as const) {
    const id = fields[kind]?.match(/^[\w-]+/)?.[0];
    if (id) return { kind, id };
  }
  const choice = choiceIn(fields);
  if (fields.daily) return { kind: 'daily', date: fields.daily, mode: choice.mode, list: choice.list };
  if ('league' in fields) return { kind: 'newLeague', mode: choice.mode, list: choice.list };
  if ('room' in fields) {
    const route = roomWithCode(fields.room);
    const [round, rounds] = [Number(fields.word), Number(fields.of)];
    return route.kind === 'room' && round && rounds ? { kind: 'round', room: route.id, round, rounds } : route;
  }
  if (fields.start) return { kind: 'start', requestId: fields.start, choice, onDevice: fields.on === 'device' };
  return { kind: SCREENS.find((screen) => screen in fields) ?? 'home' };
}

/** The mode and the level are not checked here, because the backend refuses one that it does not know. */
function choiceIn({ mode, list, level, length, maxMisses }: Record<string, string>): Choice {
  return {
    mode: (mode || 'classic') as Mode,
    list: list || DEFAULT_LIST,
    level: (level || undefined) as Level | undefined,
    length: Number(length) || undefined,
    maxMisses: Number(maxMisses) || undefined,
  };
}

/** A code may be typed in any case, with spaces or hyphens, or in the wide letters of an East Asian keyboard. */
export function roomWithCode(typed: string): Route {
  const id = typed
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  return id ? { kind: 'room', id } : { kind: 'rooms' };
}

/** Reads a link that was pasted into the page, whatever stands before its fragment. */
export function routeOfLink(link: string): Route {
  return routeAt(link.trim().replace(/^[^#]*/, ''));
}

/** A daily or a challenge keeps its own address while it is played, so that the address can be shared. */
export function routeOfGame(game: Pick<GameAnswer, 'id' | 'mode' | 'list' | 'daily' | 'challenge'>): GameRoute {
  if (game.daily) return { kind: 'daily', date: game.daily, mode: game.mode, list: game.list ?? DEFAULT_LIST };
  return game.challenge ? { kind: 'challenge', id: game.challenge } : { kind: 'game', id: game.id };
}

export function addressOf(route: Route): string {
  if ('id' in route) return addressWith({ [route.kind]: route.id });
  if (route.kind === 'daily') return addressWith({ daily: route.date, mode: route.mode, list: route.list });
  if (route.kind === 'round') return addressWith({ room: route.room, word: route.round, of: route.rounds });
  if (route.kind === 'newLeague') return addressWith({ league: 'new', mode: route.mode, list: route.list });
  if (route.kind !== 'start') return `#${route.kind}`;
  return addressWith({ start: route.requestId, ...route.choice, on: route.onDevice ? 'device' : undefined });
}

function addressWith(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** Gives the full URL of a route, for sharing. */
export function linkTo(route: Route): string {
  return `${location.origin}${location.pathname}${addressOf(route)}`;
}
