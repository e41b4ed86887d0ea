// Judges what rooms show to whom, and their tables against a recount of the stored games.
import assert from 'node:assert/strict';
import { ANY_WORD } from './lists';
import { measureOf, pointsOf } from './recount';

const ANY_SECRET_ID = /(?<![\w-])[\w-]{22}(?![\w-])/;
const folded = (name) => name.toLowerCase().replaceAll(' ', '');

function checkRanks(rows) {
  for (const { points, won, rank, games } of rows) {
    assert.equal(
      points,
      games.reduce((sum, game) => sum + (game?.points ?? 0), 0),
      "a row's points are not its games'",
    );
    const better = rows.filter((other) => other.points > points || (other.points === points && other.won > won));
    assert.equal(rank, 1 + better.length, 'a rank does not follow from the points');
  }
}

export class RoomChecker {
  /** For each code: the request that made the room, who asked to join, and who was told that they had. */
  rooms = new Map();
  deletedPlayers = new Set();

  sent(request) {
    const { route, room: code, player, member, target } = request;
    const room = this.rooms.get(code);
    request.hadJoined = room?.joined.has(player);
    if (route === 'deletion') this.deletedPlayers.add(target);
    if (route === 'join') room.applicants.add(player);
    if (route === 'removal') room.removed.add(member);
    if (route === 'room deletion' && player === room.player) room.isDeleting = true;
    if (route === 'closing' && player === room.player) room.wasClosed = true;
  }

  answered({ route, room: code, player, member, hadJoined, body: sent }, body) {
    const text = JSON.stringify(body);
    if (route !== 'games') assert.doesNotMatch(text, ANY_SECRET_ID, "a room's answer holds a player's or a game's ID");
    if (route === 'rooms' && body.room && !this.rooms.has(body.room)) {
      this.rooms.set(body.room, { ...sent, applicants: new Set(), joined: new Map(), removed: new Set() });
    }
    if (route === 'rooms')
      return assert.ok(body.room || this.deletedPlayers.has(sent.player), `a new room got ${body.code}`);

    const room = this.rooms.get(code);
    const isHost = player === room.player;
    const mayBeRefused = {
      room_not_found: room.isDeleting,
      player_not_found: this.deletedPlayers.has(player),
      not_host: !isHost || this.deletedPlayers.has(player),
      room_closed: room.wasClosed || this.deletedPlayers.has(room.player),
      name_taken: room.applicants.size > 1,
      member_not_found: room.removed.has(member),
      not_member: !hadJoined || !this.isSurelyIn(room, player),
    };
    if (body.code) return assert.ok(mayBeRefused[body.code], `${route} got ${body.code}`);
    if (['closing', 'room deletion', 'csv'].includes(route))
      assert.ok(isHost, `${route} was allowed to another than the host`);
    if (route === 'room deletion') room.isDeleted = true;
    if (route === 'join') room.joined.set(player, body);
    if (route === 'games') return;
    if (!(isHost && room.words))
      assert.doesNotMatch(text, new RegExp(`${ANY_WORD.source}|missed`), 'a room showed a word or a guess');
    if (!isHost && !room.applicants.has(player)) assert.doesNotMatch(text, /pupil/i, 'a stranger was shown a name');
    if (!isHost && room.words) assert.ok(!(body.members?.length > 1), "a quiz's member was shown another's row");
    const names = (body.members ?? []).flatMap(({ name }) => (name ? folded(name) : []));
    assert.equal(new Set(names).size, names.length, 'two members have one name');
  }

  isSurelyIn(room, player) {
    const joined = room.joined.get(player);
    return joined && !room.removed.has(joined.member) && !this.deletedPlayers.has(player);
  }

  /** `games` are the last stored games, each with the start that gave it. Gives the number of cells compared. */
  async check(get, games) {
    let compared = 0;
    for (const [code, room] of this.rooms) {
      if (this.deletedPlayers.has(room.player)) {
        const isHostGone = (await get(`/players/${room.player}`)).code;
        assert.ok(!(isHostGone && (await get(`/rooms/${code}`)).open), 'a room with no host is open');
        continue;
      }
      const table = await get(`/rooms/${code}?player=${room.player}`);
      if (room.isDeleted) assert.equal(table.code, 'room_not_found', 'a deleted room came back');
      if (room.isDeleting) continue;
      if (table.mode !== 'criss-cross') checkRanks(table.members);
      for (const [player, { member, name }] of room.joined) {
        if (!this.isSurelyIn(room, player)) continue;
        const rows = table.members.filter((row) => row.member === member);
        assert.deepEqual(
          rows.map((row) => row.name),
          [name],
          'a member is lost, renamed or listed twice',
        );
        for (const { start, game } of games.filter((each) => each.start.player === player)) {
          const isOfLeague = table.dates && start.daily && game.mode === table.mode;
          if (!isOfLeague && start.room !== code) continue;
          const cell = rows[0].games[isOfLeague ? table.dates.indexOf(start.daily) : start.round - 1];
          assert.equal(cell?.status, game.status, 'the table differs from a game');
          if (game.status === 'won') assert.equal(cell.misses ?? cell.score, measureOf(game));
          if (game.mode !== 'criss-cross') assert.equal(cell.points, pointsOf(game), "a game's points are wrong");
          compared++;
        }
      }
    }
    return compared;
  }
}
