// What the rest of the page shows of rooms.
import type { VNode } from 'preact';
import type { GameAnswer, PlayerAnswer } from '../../http';
import { go, type Route, useLoad } from '../platform';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { Button, FailureNotice, Link } from '../ui';
import { fetchRoom } from './actions';
import { roomTitle } from './names';
import { Standings } from './standings';

/** A league's card has this many of its leaders, and the player's own row. */
const LEADERS_SHOWN = 5;

/** Shows the player's latest league of the daily that they have just finished, or offers to start one. */
export function LeagueOfDaily({
  game: { mode, list = '' },
  player,
}: {
  game: GameAnswer;
  player: PlayerAnswer;
}): VNode {
  const league = player.rooms.find((room) => room.kind === 'league' && room.mode === mode && room.list === list);
  if (league) return <LeagueCard code={league.room} Heading="h2" />;
  return (
    <section class="card stack">
      <p>{t('leagueAbout')}</p>
      <Link label={t('leagueStart')} to={{ kind: 'newLeague', mode, list }} />
    </section>
  );
}

export function LeagueCard({ code, Heading }: { code: string; Heading: 'h2' | 'h3' }): VNode {
  const profile = currentProfile();
  const { value: room, failure } = useLoad(() => fetchRoom(profile, code), [code]);
  const rows = room?.members?.filter(({ member }, place) => place < LEADERS_SHOWN || member === room.member) ?? [];
  return (
    <section class="card stack">
      <Heading>
        <bdi>{room ? roomTitle(room) : t('leagueYours')}</bdi>
      </Heading>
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

/** A word that cannot be opened leads back to its room, whose screen says whether it is gone or must be joined. */
export function RoundRefused({ room }: { room: string }): VNode {
  return (
    <>
      <p>{t('quizRefused')}</p>
      <Button primary label={t('quizBack')} onClick={() => go({ kind: 'room', id: room })} />
    </>
  );
}
