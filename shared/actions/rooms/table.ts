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

/** Returns every row, by rank. A league's columns are the `dates`, and a quiz's are its rounds. */
export async function readTable(
  ports: Ports,
  room: StoredRoom,
  dates: readonly string[],
  showsGuesses: boolean,
): Promise<RoomRow[]> {
  const members = await readMembers(ports, room);
  const gameIds = await gameIdsOf(ports, room, members, dates);
  const games = byId(await ports.store.readMany('game', gameIds.flat().filter(Boolean)));
  const { measure } = RULES[room.mode];
  const rows = room.memberIds.map((member, place) => {
    const cells = gameIds[place].map((id) => cellOf(games.get(id), showsGuesses));
    const wins = cells.filter((cell) => cell?.status === 'won');
    const total = wins.reduce((sum, cell) => sum + (cell?.[measure] ?? 0), 0);
    return { member, name: members[place]?.name, rank: 0, won: wins.length, [measure]: total, games: cells };
  });
  return ranked(rows, measure);
}

/** The players are read too, so that no name is shown of one who expired, or was deleted in the middle of joining. */
async function readMembers({ store }: Ports, room: StoredRoom): Promise<(StoredMember | undefined)[]> {
  const ids = memberItemIds(room);
  const members = await store.readMany('member', ids);
  const players = byId(
    await store.readMany(
      'player',
      members.map(({ player }) => player),
    ),
  );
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
  while (bytesOf(shown) > MAX_MISSED_BYTES)
    shown.splice(
      shown.findLastIndex((guess) => guess.length > 2),
      1,
    );
  return { ...cell, missed: shown };
}

/** More wins rank higher, and then fewer misses or a higher score. Equals share a rank, in the order that they joined. */
function ranked(rows: RoomRow[], measure: Measure): RoomRow[] {
  const sign = measure === 'misses' ? 1 : -1;
  const compare = (a: RoomRow, b: RoomRow): number => b.won - a.won || sign * ((a[measure] ?? 0) - (b[measure] ?? 0));
  return rows.sort(compare).map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => compare(other, row) === 0) }));
}

function byId<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}
