// What the rest of the page shows of rooms. Their own screens are in `later-screens.tsx`.
import type { VNode } from 'preact';
import { addressOf, type Place } from '../../store/address';
import { read } from '../../store/loader';
import { statisticsQuery } from '../../store/queries';
import { roomQuery } from '../../store/room-query';
import { onBoard } from '../../store/state';
import { t } from '../../text';
import { FailureNotice } from '../parts';
import type { Props } from '../props';
import { roomTitle } from './names';
import { Standings } from './standings';

/** A league's card has this many of its leaders, and the player's own row. */
const LEADERS_SHOWN = 5;

/** Shows the player's league, or offers to start one for the daily that they have just finished. */
export function League(props: Props): VNode | null {
  const { state } = props;
  if (roomQuery(state)) return <LeagueCard {...props} />;
  const { daily, mode, list } = onBoard(state)?.game ?? {};
  if (!daily || !mode || !list || !read(state, statisticsQuery(state))?.value) return null;
  return (
    <section class="card stack">
      <p>{t('leagueAbout')}</p>
      <a class="button centred" href={addressOf({ kind: 'newLeague', mode, list })}>
        {t('leagueStart')}
      </a>
    </section>
  );
}

function LeagueCard({ state, events }: Props): VNode {
  const { value: room, failure } = read(state, roomQuery(state)) ?? {};
  const rows = room?.members?.filter(({ member }, place) => place < LEADERS_SHOWN || member === room.member) ?? [];
  const Heading = state.visit.place.kind === 'today' ? 'h3' : 'h2';
  return (
    <section class="card stack">
      <Heading>
        <bdi>{room ? roomTitle(room) : t('leagueYours')}</bdi>
      </Heading>
      {room && rows.length > 0 && <Standings room={room} rows={rows} />}
      <FailureNotice failure={failure} onRetry={events.retry} />
      {room && (
        <a class="button centred" href={addressOf({ kind: 'room', id: room.room })}>
          {t('leagueOpen')}
        </a>
      )}
    </section>
  );
}

export function NextWord({ state: { visit }, events, room }: Props & { room: string }): VNode {
  const { place } = visit;
  const hasNext = place.kind === 'round' && place.round < place.rounds;
  const next: Place = hasNext ? { ...place, round: place.round + 1 } : { kind: 'room', id: room };
  return (
    <button type="button" class="primary" onClick={() => events.go(next, { isSure: true })}>
      {t(hasNext ? 'quizNext' : 'quizBack')}
    </button>
  );
}

/** A word that cannot be opened leads back to its room, whose screen says whether it is gone or must be joined. */
export function RoundRefused({ state, events, room }: Props & { room: string }): VNode {
  const { isSure } = state.visit;
  return (
    <>
      <p>{t('quizRefused')}</p>
      <button type="button" class="primary" onClick={() => events.go({ kind: 'room', id: room }, { isSure })}>
        {t('quizBack')}
      </button>
    </>
  );
}
