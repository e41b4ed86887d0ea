// Everything that the page shows has an address. It is the URL's fragment, which a browser never sends to a server.
import type { Mode } from '../../http';
import { type Choice, DEFAULT_LIST, readChoice } from './choice';

const SCREENS = ['today', 'choose', 'games', 'challenges', 'rooms'] as const;

export type GamePlace =
  | { readonly kind: 'game'; readonly id: string }
  | { readonly kind: 'challenge'; readonly id: string }
  | { readonly kind: 'daily'; readonly date: string; readonly mode: Mode; readonly list: string }
  // This is one word of a quiz. Its address holds the number of words, so that going on to the next takes no call.
  | { readonly kind: 'round'; readonly room: string; readonly round: number; readonly rounds: number }
  // This is a start that has had no answer yet. Its address holds the request, so a reload asks for the same game.
  | { readonly kind: 'start'; readonly requestId: string; readonly choice: Choice; readonly onDevice: boolean };

export type Place =
  | GamePlace
  | { readonly kind: 'player'; readonly id: string }
  | { readonly kind: 'room'; readonly id: string }
  | { readonly kind: 'newLeague'; readonly mode: Mode; readonly list: string }
  // This is the list of the device's players. `next` is the address that whoever is picked goes on to.
  | { readonly kind: 'players'; readonly next?: string }
  | { readonly kind: 'home' | (typeof SCREENS)[number] };

export function isGamePlace(place: Place): place is GamePlace {
  return ['game', 'challenge', 'daily', 'round', 'start'].includes(place.kind);
}

/** At such a place each player has a game of their own, so whoever takes over the device stays there. */
export function isForEveryone({ kind }: Place): boolean {
  return ['daily', 'challenge', 'room', 'round'].includes(kind);
}

export function placeAt(address: string): Place {
  // A link that was pasted from a sentence may have brought that sentence's punctuation along.
  const fragment = address.slice(1).replace(/([.,;:!?)\]}>'"]|%3E|%22)+$/, '');
  const fields = Object.fromEntries(new URLSearchParams(fragment));
  for (const kind of ['game', 'challenge', 'player'] as const) {
    const id = fields[kind]?.match(/^[\w-]+/)?.[0];
    if (id) return { kind, id };
  }
  const choice = readChoice(fields);
  if (fields.daily) return { kind: 'daily', date: fields.daily, mode: choice.mode, list: choice.list };
  if ('league' in fields) return { kind: 'newLeague', mode: choice.mode, list: choice.list };
  if ('room' in fields) {
    const place = roomWithCode(fields.room);
    const [round, rounds] = [Number(fields.word), Number(fields.of)];
    return place.kind === 'room' && round && rounds ? { kind: 'round', room: place.id, round, rounds } : place;
  }
  if (fields.start) return { kind: 'start', requestId: fields.start, choice, onDevice: fields.on === 'device' };
  if ('players' in fields) return { kind: 'players', next: fields.players || undefined };
  return { kind: SCREENS.find((screen) => screen in fields) ?? 'home' };
}

/** A code may be typed in any case, with spaces or hyphens, or in the wide letters of an East Asian keyboard. */
export function roomWithCode(typed: string): Place {
  const id = typed
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  return id ? { kind: 'room', id } : { kind: 'rooms' };
}

/** Reads a link that was pasted into the page, whatever stands before its fragment. */
export function placeOfLink(link: string): Place {
  return placeAt(link.trim().replace(/^[^#]*/, ''));
}

export function addressOf(place: Place): string {
  if ('id' in place) return addressWith({ [place.kind]: place.id });
  if (place.kind === 'daily') return addressWith({ daily: place.date, mode: place.mode, list: place.list });
  if (place.kind === 'round') return addressWith({ room: place.room, word: place.round, of: place.rounds });
  if (place.kind === 'newLeague') return addressWith({ league: 'new', mode: place.mode, list: place.list });
  if (place.kind === 'players' && place.next) return addressWith({ players: place.next });
  if (place.kind !== 'start') return `#${place.kind}`;
  return addressWith({ start: place.requestId, ...place.choice, on: place.onDevice ? 'device' : undefined });
}

/** A daily or a challenge keeps its own address while it is played, so that the address can be shared. */
export function placeOf(game: { id: string; mode: Mode; list?: string; daily?: string; challenge?: string }): Place {
  if (game.daily) return { kind: 'daily', date: game.daily, mode: game.mode, list: game.list ?? DEFAULT_LIST };
  return game.challenge ? { kind: 'challenge', id: game.challenge } : { kind: 'game', id: game.id };
}

/** Gives the list of players, which leads back to this place if everyone has a game of their own here. */
export function handOverFrom(place: Place): Place {
  if (place.kind === 'players') return place;
  if (place.kind === 'round') return handOverFrom({ kind: 'room', id: place.room });
  return { kind: 'players', next: isForEveryone(place) ? addressOf(place) : undefined };
}

function addressWith(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
