// How much of a room each caller sees is decided only here. Answers are built field by field, so nothing leaks.
import type { RoomAnswer } from '../../api/types';
import { datesUpTo } from '../../games/daily';
import type { StoredRoom } from '../../items';
import type { Ports } from '../../ports';
import { timestamp } from '../expiry';
import { isMember, memberIdOf, roundItemIds } from './room';
import { ranked, readRows } from './table';

const LEAGUE_DAYS = 7;

/** Returns what anyone who has the code may see. */
export function publicAnswer(
  { id, title, mode, isOpen, expiresAt, rounds, list }: StoredRoom,
  date: string,
): RoomAnswer {
  const columns = rounds
    ? ({ kind: 'quiz', rounds } as const)
    : ({ kind: 'league', list, dates: datesUpTo(date, LEAGUE_DAYS) } as const);
  return { room: id, title, mode, open: isOpen, expiresAt: timestamp(expiresAt), ...columns };
}

export async function answerFor(ports: Ports, room: StoredRoom, playerId: string, date: string): Promise<RoomAnswer> {
  const answer = publicAnswer(room, date);
  const memberId = memberIdOf(room, playerId, ports.system);
  const member = isMember(room, memberId) ? memberId : undefined;
  const isHost = room.host === memberId || undefined;
  if (!member && !isHost) return answer;

  const isQuiz = answer.kind === 'quiz';
  if (isQuiz && !isHost) {
    const ownRow = { ...room, memberIds: [memberId], nameKeys: [room.nameKeys[room.memberIds.indexOf(memberId)]] };
    return { ...answer, member, members: await readRows(ports, ownRow, [], false) };
  }
  const [rows, rounds] = await Promise.all([
    readRows(ports, room, answer.dates ?? [], isQuiz),
    isQuiz ? ports.store.readMany('round', roundItemIds(room)) : undefined,
  ]);
  return {
    ...answer,
    isHost,
    member,
    words: rounds?.map(({ game: { word = '', spelling = word, clue } }) => ({ secret: spelling, clue })),
    members: ranked(rows),
  };
}
