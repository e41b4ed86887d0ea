// A room's table is worked out from its members' games each time that it is read. Nothing is counted when a game ends,
// so a move stays one write and the table cannot disagree with the games.
import type { RoomCell, RoomRow } from '../../api/types';
import { progressOf } from '../../games/engine';
import { RULES } from '../../games/registry';
import type { Measure } from '../../games/types';
import type { StoredGame, StoredMember, StoredRoom } from '../../items';
import type { Ports } from '../../ports';
import { gameIdDeriver } from '../game-ids';
import { bytesOf } from '../item-size';
import { memberItemIds, quizGameId } from './room';

/** A game shows its wrong guesses up to this size, so that the fullest table stays near 1 MB. Letters always fit. */
const MAX_MISSED_BYTES = 320;

/** Returns a row for each member, in the order that they joined. A league's columns are the `dates`. */
export async function readRows(
  ports: Ports,
  room: StoredRoom,
  dates: readonly string[],
  showsGuesses: boolean,
): Promise<RoomRow[]> {
  const members = await readMembers(ports, room);
  const gameIds = await gameIdsOf(ports, room, members, dates);
  const games = byId(await ports.store.readMany('game', gameIds.flat().filter(Boolean)));
  return room.memberIds.map((member, place) => {
    const cells = gameIds[place].map((id) => cellOf(games.get(id), showsGuesses));
    const wins = cells.filter((cell) => cell?.status === 'won');
    const sumOf = (field: Measure | 'points'): number => wins.reduce((sum, cell) => sum + (cell?.[field] ?? 0), 0);
    const totals =
      RULES[room.mode].measure === 'score'
        ? { score: sumOf('score') }
        : { misses: sumOf('misses'), points: sumOf('points') };
    return { member, name: members[place]?.name, won: wins.length, ...totals, games: cells };
  });
}

/** The players are read too, so that no name is shown of one who expired, or was deleted in the middle of joining. */
async function readMembers({ store }: Ports, room: StoredRoom): Promise<(StoredMember | undefined)[]> {
  const ids = memberItemIds(room);
  const members = await store.readMany('member', ids);
  const playerIds = members.map(({ player }) => player);
  const players = byId(await store.readMany('player', playerIds));
  const present = byId(members.filter(({ player }) => players.has(player)));
  return ids.map((id) => present.get(id));
}

/** Returns the ID of each member's game in each column. A league's row that has no player has empty IDs. */
async function gameIdsOf(
  ports: Ports,
  room: StoredRoom,
  members: readonly (StoredMember | undefined)[],
  dates: readonly string[],
): Promise<string[][]> {
  const { rounds, mode, list, memberIds } = room;
  if (rounds) {
    return memberIds.map((member) =>
      Array.from({ length: rounds }, (_, place) => quizGameId(room, member, place + 1, ports.system)),
    );
  }
  const derive = await gameIdDeriver(ports);
  return members.map((member) => dates.map((daily) => (member ? derive(member.player, { mode, list, daily }) : '')));
}

function cellOf(stored: StoredGame | undefined, showsGuesses: boolean): RoomCell | null {
  if (!stored) return null;
  const { missed, ...cell } = progressOf(stored.game);
  if (!missed || !showsGuesses) return cell;
  const shown = [...missed];
  const lastWholeWord = (): number => shown.findLastIndex((guess) => guess.length > 2);
  while (bytesOf(shown) > MAX_MISSED_BYTES) shown.splice(lastWholeWord(), 1);
  return { ...cell, missed: shown };
}

/** Hangman is ranked by points and then by wins, and Criss-Cross by wins and then by score. Equals share a rank. */
export function ranked(rows: RoomRow[]): RoomRow[] {
  const compare = (a: RoomRow, b: RoomRow): number =>
    (b.points ?? 0) - (a.points ?? 0) || b.won - a.won || (b.score ?? 0) - (a.score ?? 0);
  return rows.sort(compare).map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => compare(other, row) === 0) }));
}

function byId<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}
