// What the rest of the page shows of rooms.
import type { VNode } from 'preact';
import type { PlayerAnswer, RoomAnswer } from '../../http';
import { MODES } from '../modes';
import { go, type ModeAndList, type Route, today, useLoad } from '../platform';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { Button, Card, FailureNotice, Link, listName } from '../ui';
import { fetchRoom } from './actions';
import { roomTitle } from './names';
import { Standings } from './standings';

/** A league's card has this many of its leaders, and the player's own row. */
const LEADERS_SHOWN = 5;

/** Shows the latest of these rooms that is a league of the daily, or else offers to start one. */
export function LeagueOfDaily({ mode, list, rooms }: ModeAndList & { rooms?: PlayerAnswer['rooms'] }): VNode {
  const league = rooms?.find((room) => room.kind === 'league' && room.mode === mode && room.list === list);
  if (league) return <LeagueCard code={league.room} />;
  return (
    <section class="card stack">
      <p>{t('leagueAbout')}</p>
      <Link label={t('leagueStart')} to={{ kind: 'newLeague', mode, list }} />
    </section>
  );
}

export function LeagueCard({ code, isOnToday }: { code: string; isOnToday?: boolean }): VNode {
  const Heading = isOnToday ? 'h3' : 'h2';
  const profile = currentProfile();
  const { value: room, failure } = useLoad(() => fetchRoom(profile, code), [code]);
  const rows = room?.members?.filter(({ member }, place) => place < LEADERS_SHOWN || member === room.member) ?? [];
  return (
    <section class="card stack">
      <Heading>
        <bdi>{room ? roomTitle(room) : t('leagueYours')}</bdi>
      </Heading>
      {room && isOnToday && <LeagueDaily room={room} />}
      {room && rows.length > 0 && <Standings room={room} rows={rows} />}
      <FailureNotice failure={failure} />
      <Link label={t('leagueOpen')} to={{ kind: 'room', id: code }} />
    </section>
  );
}

export function NextWord({ route, room }: { route: Route; room: string }): VNode {
  const hasNext = route.kind === 'round' && route.round < route.rounds;
  const next: Route = hasNext ? { ...route, round: route.round + 1 } : { kind: 'room', id: room };
  return <Button primary label={t(hasNext ? 'quizNext' : 'quizBack')} onClick={() => go(next)} />;
}

/** Gives the number of a member's first unfinished word, or 0 if they have finished the quiz. */
export function nextRoundOf({ members, member }: RoomAnswer): number {
  const games = members?.find((row) => row.member === member)?.games ?? [];
  return 1 + games.findIndex((game) => !game || game.status === 'playing');
}

export function NextRound({ room }: { room: RoomAnswer }): VNode {
  const route = { kind: 'round', room: room.room, round: nextRoundOf(room), rounds: room.rounds ?? 0 } as const;
  return <Button primary label={t('quizNext')} onClick={() => go(route)} />;
}

/** Leads back to a quiz that the player has left between two words. */
export function QuizCard({ code }: { code: string }): VNode | null {
  const profile = currentProfile();
  const { value: room } = useLoad(() => fetchRoom(profile, code), [code]);
  if (!room?.rounds || nextRoundOf(room) === 0) return null;
  return (
    <Card title={roomTitle(room)}>
      <p>{t('quizProgress', { number: nextRoundOf(room), rounds: room.rounds })}</p>
      <NextRound room={room} />
    </Card>
  );
}

/** Names the daily that a league follows, which may not be one of the player's own. */
export function LeagueDaily({ room: { mode, list } }: { room: RoomAnswer }): VNode | null {
  if (!list) return null;
  return (
    <div class="spread">
      <p class="note">
        {MODES[mode].name} · <bdi>{listName(list)}</bdi>
      </p>
      <Link primary label={t('leaguePlay')} to={{ kind: 'daily', date: today.value, mode, list }} />
    </div>
  );
}
