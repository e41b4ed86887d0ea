// A player's words are dealt like cards: every entry comes once before any comes again. The deck is a few bytes in the
// player's item, and is saved by the write that gives the game its ticket.
import { shuffledPlace } from '../games/shuffle';
import type { Deck, StoredPlayer } from '../items';
import type { System } from '../ports';
import { pickIndex } from '../random';
import { hashOf } from './hash';

const KEY_LENGTH = 6;
const SEED_LENGTH = 11;

/** `options` are all that decides which entries a game may draw. */
export function deckKey(options: readonly unknown[], system: System): string {
  return system.digest(JSON.stringify(options)).slice(0, KEY_LENGTH);
}

/** Returns the deck after the player's next start. A start with no key, such as a daily's, takes no card from it. */
export function nextDeck({ deck, started }: StoredPlayer, key: string | undefined, system: System): Deck | undefined {
  if (key === undefined) return deck && { ...deck, offset: deck.offset + 1 };
  return deck?.key === key ? deck : { key, seed: system.newId().slice(-SEED_LENGTH), offset: started + 1 };
}

/** Returns the position in the pool that a ticket is dealt. The deck is shuffled afresh each time that it runs out. */
export function dealtPosition({ seed, offset }: Deck, ticket: number, poolSize: number, system: System): number {
  const dealt = ticket - offset;
  // A start that is retried after later ones may find that the deck has moved on.
  if (dealt < 0) return pickIndex(poolSize, system.random);
  const round = Math.floor(dealt / poolSize);
  return shuffledPlace(dealt % poolSize, poolSize, (text) => hashOf(system, `${seed} ${round} ${text}`));
}
