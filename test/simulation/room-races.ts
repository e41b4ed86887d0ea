// Races that random requests seldom meet. Storage does not fail in them, so each has one right end in any order.
import assert from 'node:assert/strict';
import { MAX_ROOMS_PER_PLAYER } from '../../shared/limits';

const words = [{ secret: 'bridge' }, { secret: 'candle' }];
const times = (count, act) => Promise.all(Array.from({ length: count }, act));

export function roomRaces(send, storage) {
  const newPlayer = async () => (await send({ path: '/players', body: {} })).body.player;
  const create = (player, fields) => send({ path: '/rooms', body: { player, ...fields } });
  const newRoom = async (player, fields) => (await create(player, fields)).body.room;
  const join = (room, player) => send({ path: `/rooms/${room}/members`, body: { player, name: 'Pupil' } });
  const read = async (room, player) => (await send({ path: `/rooms/${room}?player=${player}` })).body;
  const remove = (path) => send({ method: 'DELETE', path });
  const assertNameIsFree = async (room) =>
    assert.equal((await join(room, await newPlayer())).status, 201, "a deleted player's name is still taken");

  return {
    async 'joins at the limit'() {
      const [host, player] = [await newPlayer(), await newPlayer()];
      for (let count = 1; count < MAX_ROOMS_PER_PLAYER; count++) await newRoom(player);
      const rooms = await times(5, () => newRoom(host, { words }));
      const answers = await Promise.all(rooms.map((room) => join(room, player)));
      const listed = (await send({ path: `/players/${player}` })).body.rooms.map(({ room }) => room);
      for (const [place, room] of rooms.entries()) {
        const hasJoined = answers[place].status === 201;
        assert.equal((await read(room, host)).members.length, Number(hasJoined), 'a join is not as it was answered');
        assert.equal(listed.includes(room), hasJoined, "a player's list differs from their joins");
      }
      await remove(`/players/${player}`);
      for (const room of rooms) await assertNameIsFree(room);
    },

    async 'a second join and a deletion'() {
      for (const hasOwnRoom of [false, true]) {
        const [host, player] = [await newPlayer(), await newPlayer()];
        const room = await newRoom(host, { words });
        const { member } = (await join(room, player)).body;
        await remove(`/rooms/${room}/members/${member}?player=${player}`);
        // Making a room drops the one that she has left from her list.
        if (hasOwnRoom) await newRoom(player);
        await Promise.all([join(room, player), remove(`/players/${player}`)]);
        const rows = (await read(room, host)).members.map((row) => [row.member, row.name]);
        assert.deepEqual(rows, [[member, undefined]], 'the row of a first try is gone, or has a name');
        await assertNameIsFree(room);
      }
    },

    async 'a new room and a deletion'() {
      const player = await newPlayer();
      const [room] = await Promise.all([newRoom(player, { title: 'Pupil' }), remove(`/players/${player}`)]);
      if (!room) return;
      const { open, title } = await read(room, await newPlayer());
      assert.deepEqual({ open, title }, { open: false, title: undefined }, 'a room outlived its host');
    },

    async 'one room asked for many times'() {
      const [player, before] = [await newPlayer(), storage.count('round#')];
      const answers = await times(6, () =>
        create(player, { words, requestId: '00000000-0000-4000-8000-000000000001' }),
      );
      assert.equal(answers.filter(({ status }) => status === 201).length, 1, 'one request did not make one room');
      await remove(`/rooms/${answers[0].body.room}?player=${player}`);
      assert.equal(storage.count('round#'), before, "a room's words outlived it");
    },
  };
}
