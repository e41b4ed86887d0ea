// Rooms are made, renewed and deleted here. A room's own item is written last and removed last, so a reader never
// finds a room without its words.

import { invalidRequest, onlyFields, orThrow, RefusalError } from '../../api/refusal';
import type { Answer, RoomRequest } from '../../api/types';
import { dailyPool } from '../../games/pool';
import { CHALLENGE_MODES, DAILY_MODES, DEFAULT_MODE, RULES } from '../../games/registry';
import { startWithEntry, startWithSecret } from '../../games/start';
import type { Game } from '../../games/types';
import type { StoredPlayer, StoredRoom } from '../../items';
import type { Ports } from '../../ports';
import { DEFAULT_LIST } from '../../words/catalogue';
import type { Done } from '../action';
import { DAY_SECONDS, expiryOf, timestamp } from '../expiry';
import { findList } from '../lists';
import { addPlayerRoom, checkRoomLimit } from './player-rooms';
import { changeRoom, codeFrom, isHost, memberIdOf, memberItemIds, roundItemIds } from './room';

const DAYS_BETWEEN_RENEWALS = 7;
const COMMON_FIELDS = ['player', 'title', 'mode', 'requestId'];

export async function create(
  ports: Ports,
  host: StoredPlayer,
  request: RoomRequest,
): Promise<Done<Answer<'createRoom'>>> {
  const { store, system } = ports;
  const games = request.words && quizGames(request);
  const list = games ? undefined : await leagueList(ports, request);
  const { requestId, title, mode = DEFAULT_MODE } = request;
  // A repeated request derives the same code, so it finds the room that the first one made.
  const seed = requestId
    ? JSON.stringify([host.id, { ...request, requestId: requestId.toLowerCase() }])
    : system.newId();

  for (let collisions = 0; ; collisions++) {
    const [id, secret] = [codeFrom(`${seed} ${collisions}`, system), system.newId()];
    let room = await store.read('room', id);
    if (!room) {
      await checkRoomLimit(ports, host, id);
      room = await storeRoom(ports, games ?? [], {
        id,
        version: 0,
        expiresAt: expiryOf('room', system),
        secret,
        host: memberIdOf({ secret }, host.id, system),
        title: title?.trim(),
        mode,
        isOpen: true,
        rounds: games?.length,
        list,
        memberIds: [],
        nameKeys: [],
      });
    }
    if (room && !room.isDeleted && isHost(room, host.id, system)) {
      await addPlayerRoom(ports, host, id);
      return { value: { room: id, expiresAt: timestamp(room.expiresAt) }, isNew: room.secret === secret };
    }
  }
}

/** Returns the room that now has the code. If that is another request's, this one removes the words that it stored. */
async function storeRoom({ store }: Ports, games: readonly Game[], room: StoredRoom): Promise<StoredRoom | undefined> {
  const { expiresAt } = room;
  const ids = roundItemIds(room);
  await Promise.all(games.map((game, place) => store.create('round', { id: ids[place], version: 0, expiresAt, game })));
  // The write also fails if the SDK sent it twice, so only the secret tells whose room it is.
  const stored = (await store.create('room', room)) ? room : await store.read('room', room.id);
  if (stored?.secret !== room.secret) await Promise.all(ids.map((id) => store.remove('round', id)));
  return stored;
}

function quizGames(request: RoomRequest): Game[] {
  const { words = [], language, maxMisses } = request;
  const mode = CHALLENGE_MODES.find((each) => each === (request.mode ?? DEFAULT_MODE));
  if (!mode) throw invalidRequest(`With "words", "mode" must be one of ${CHALLENGE_MODES.join(', ')}.`);
  onlyFields(request, [...COMMON_FIELDS, 'words', 'language', ...RULES[mode].options], `in a ${mode} quiz`);
  return words.map((word, place) => {
    const game = startWithSecret({ ...word, mode, language, maxMisses });
    if (game.ok || game.code !== 'invalid_secret') return orThrow(game);
    throw new RefusalError(game.code, `Word ${place + 1}: ${game.detail}`);
  });
}

async function leagueList(ports: Ports, request: RoomRequest): Promise<string> {
  const { mode = DEFAULT_MODE, list = DEFAULT_LIST } = request;
  if (!RULES[mode].hasDaily) throw invalidRequest(`In a league, "mode" must be one of ${DAILY_MODES.join(', ')}.`);
  onlyFields(request, [...COMMON_FIELDS, 'list'], 'in a league, which is a room with no "words"');
  const found = await findList(ports, list);
  const { datedEntries = [], language } = found;
  const isPlayable =
    dailyPool(found, mode).size > 0 ||
    (RULES[mode].drawsWord && datedEntries.some((entry) => startWithEntry(mode, entry, language).ok));
  if (!isPlayable) throw new RefusalError('no_word_of_length', `The list has no entry that ${mode} can play.`);
  return list;
}

/**
 * Extends the life of a league that is being read and has a host, at most once a week. Members' names are stored for
 * longer than the league, so they seldom need a write of their own.
 */
export async function renewed({ store, system }: Ports, room: StoredRoom): Promise<StoredRoom> {
  const expiresAt = expiryOf('room', system);
  if (room.rounds || !room.host || expiresAt - room.expiresAt < DAYS_BETWEEN_RENEWALS * DAY_SECONDS) return room;
  const members = await store.readMany('member', memberItemIds(room));
  const expiring = members.filter((member) => member.expiresAt < expiresAt);
  await Promise.all(
    expiring.map((member) =>
      store.replace('member', { ...member, version: member.version + 1, expiresAt: expiryOf('member', system) }),
    ),
  );
  const next = { ...room, version: room.version + 1, expiresAt };
  // If another write came first, the next read renews the league.
  return (await store.replace('room', next)) ? next : room;
}

/** Deletes a room with its words and names. The members' games stay until they expire. */
export async function destroy(ports: Ports, found: StoredRoom): Promise<void> {
  const { store } = ports;
  // The room is marked first, so that nobody joins while the names are being removed.
  const room = await changeRoom(ports, found, (latest) => ({ ...latest, isOpen: false, isDeleted: true }));
  if (!room) return;
  await Promise.all([
    ...roundItemIds(room).map((id) => store.remove('round', id)),
    ...memberItemIds(room).map((id) => store.remove('member', id)),
  ]);
  await store.remove('room', room.id);
}
