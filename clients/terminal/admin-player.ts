// Finds and erases what is stored about one player. It works from a scan, because the player's own item lists only
// their latest games, and is gone if they have deleted themselves.
import { UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { UserError } from '../../files/user-error';
import { type Attributes, itemOfKind, keyOf, wasWritten } from '../../lambdas/adapters/dynamodb-store';
import { newPlayer } from '../../shared/actions/player-record';
import { pageIds, withoutName } from '../../shared/actions/results';
import { leaveRooms } from '../../shared/actions/rooms/player-rooms';
import { isHost, isMember, memberIdOf } from '../../shared/actions/rooms/room';
import type { StoredGame } from '../../shared/items';
import { scan, type Table } from './admin-table';

export function belongsTo(player: string, attributes: Attributes): boolean {
  const owner =
    itemOfKind('player', attributes)?.id ??
    itemOfKind('game', attributes)?.ticket?.player ??
    itemOfKind('member', attributes)?.player;
  return owner === player;
}

export function playerNotFound(player: string): UserError {
  return new UserError(`Nothing is stored about the player ${player}. Check the ID, or --subject and --jwt-issuer.`);
}

export async function describePlayer(table: Table, player: string): Promise<string> {
  const names = new Set<string>();
  const count = { items: 0, games: 0, rooms: 0 };
  for await (const attributes of scan(table)) {
    if (codeIfTheirRoom(table, player, attributes)) count.rooms++;
    if (!belongsTo(player, attributes)) continue;
    count.items++;
    if (itemOfKind('game', attributes)) count.games++;
    if (attributes.name) names.add(`"${attributes.name}"`);
  }
  if (count.items + count.rooms === 0) throw playerNotFound(player);
  return `the player ${player} (games: ${count.games}; rooms: ${count.rooms}; names: ${[...names].join(', ') || 'none'})`;
}

export async function erasePlayer(table: Table, player: string): Promise<void> {
  const { ports } = table;
  // The player goes before the scan, so that they start no game that it would miss.
  await ports.store.remove('player', player);
  for await (const attributes of scan(table)) {
    const code = codeIfTheirRoom(table, player, attributes);
    if (code) await leaveRooms(ports, { ...newPlayer(player, ports.system), rooms: [code] });
    if (!belongsTo(player, attributes)) continue;
    const [game, member] = [itemOfKind('game', attributes), itemOfKind('member', attributes)];
    // The row goes before its game, because only the game leads to it.
    if (game) await blankRow(table, game).then(() => ports.store.remove('game', game.id));
    if (member) await ports.store.remove('member', member.id);
  }
}

function codeIfTheirRoom({ ports: { system } }: Table, player: string, attributes: Attributes): string | undefined {
  const room = itemOfKind('room', attributes);
  const isTheirs = room && (isHost(room, player, system) || isMember(room, memberIdOf(room, player, system)));
  return isTheirs ? room.id : undefined;
}

/** The write fails if someone's game has just added a row to the page, and the page is then read again. */
async function blankRow(table: Table, game: StoredGame): Promise<void> {
  const { client, name: TableName, ports } = table;
  for (const { id, members } of game.challenge ? await ports.store.readMany('results', pageIds(game.challenge)) : []) {
    const before = new Set(members);
    const after = [...before].map((row) => withoutName(row, game, ports.system));
    if (after.every((row) => before.has(row))) continue;
    const update = new UpdateCommand({
      TableName,
      Key: keyOf('results', id),
      UpdateExpression: 'SET members = :after',
      ConditionExpression: 'members = :before',
      ExpressionAttributeValues: { ':before': before, ':after': new Set(after) },
    });
    if (!(await wasWritten(client.send(update)))) return blankRow(table, game);
  }
}
