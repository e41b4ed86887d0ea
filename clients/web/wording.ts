// What the page calls things, and what it says.
import type { ErrorCode, Level, Move } from '../http';
import type { Failure } from './store/failure';

export const LEVELS: Readonly<Record<Level, string>> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

const TOPICS = new Map([
  ['animals', '🦦'],
  ['food', '🍋'],
  ['travel', '🚂'],
  ['sport', '🏓'],
  ['things', '🔑'],
  ['countries', '🌍'],
]);

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Names a language as its own speakers write it. */
export function languageName(language: string): string {
  try {
    return capitalised(new Intl.DisplayNames([language, 'en'], { type: 'language' }).of(language) ?? language);
  } catch {
    return language;
  }
}

/** Describes a list from its name, which is all that a game's answer has. An owner's list is shown by that name. */
export function describeList(list: string): { title: string; picture?: string; language?: string } {
  if (list === 'en') return { title: 'Everyday words', picture: '💬', language: 'en' };
  if (list === 'en-large') return { title: 'Big dictionary', picture: '📚', language: 'en' };
  const [, language, topic] = /^([a-z]{2,3}(?:-[a-z]{4})?)-([a-z]+)$/.exec(list) ?? [];
  return TOPICS.has(topic) ? { title: capitalised(topic), picture: TOPICS.get(topic), language } : { title: list };
}

export function listName(list: string): string {
  const { title, language } = describeList(list);
  return language && language !== 'en' ? `${title} (${languageName(language)})` : title;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function moveName(move: Move): string {
  if (move.kind === 'guess') return `“${move.guess}”`;
  return move.kind === 'hint' ? 'Your hint' : 'Giving up';
}

/** These replace the API's sentences that are written for programmers. Its other sentences are shown as they are. */
const CAUSES: Readonly<Partial<Record<ErrorCode, string>>> = {
  network_error: 'The game’s server cannot be reached. You may be offline.',
  timeout: 'The game’s server is taking too long to answer.',
  throttled: 'The game’s server is too busy just now.',
  unavailable: 'Games cannot be saved or fetched just now.',
  internal_error: 'Something went wrong on the game’s server. It was nothing that you did.',
  route_not_found: 'The game’s server is not at this address just now.',
  unexpected_answer: 'Something other than the game’s server answered. A network may want you to sign in.',
  game_not_found: 'This game has expired, or its link is cut short.',
  challenge_not_found: 'This challenge was deleted or has expired, or its link is cut short.',
  player_not_found: 'This player has expired, or the link is cut short.',
  date_out_of_range: 'This daily is not open: each can be played for a week.',
  unknown_list: 'This word list is not here any more.',
  stale_turn: 'The game had moved on in another window.',
  game_over: 'The game was already over.',
  already_guessed: 'You have tried that already.',
};

/** When the backend cannot be reached, the page offers a game on the device. */
export function isUnreachable({ code }: Failure): boolean {
  return ['network_error', 'timeout', 'throttled', 'unavailable', 'unexpected_answer'].includes(code);
}

/** The page offers "Try again" only for a failure that may be temporary. */
export function isRetryable(failure: Failure): boolean {
  return isUnreachable(failure) || failure.code === 'internal_error' || failure.code === 'route_not_found';
}

export function causeOf({ code, message }: Failure): string {
  return CAUSES[code] ?? message;
}

const SPOKEN: Readonly<Record<string, string>> = { _: 'blank', ' ': 'space', '-': 'hyphen', "'": 'apostrophe' };

export function spoken(pattern: string): string {
  return [...pattern].map((character) => SPOKEN[character] ?? character).join(', ');
}
