// The screen at `#rooms`: a field for a code, the player's rooms, and the ways to make one.
import type { VNode } from 'preact';
import { DAILY_MODES } from '../../modes';
import { addressOf } from '../../store/address';
import { read } from '../../store/loader';
import { dailyListOf, statisticsQuery } from '../../store/queries';
import { t } from '../../text';
import { ForHost } from '../host';
import { FailureNotice, Screen } from '../parts';
import type { Props } from '../props';
import { roomTitle } from './names';
import { CodeForm, spacedCode } from './parts';
import { QuizForm } from './quiz-form';

export function Lobby(props: Props): VNode {
  const { state, events } = props;
  const { value, failure } = read(state, statisticsQuery(state)) ?? {};
  return (
    <Screen title={t('roomsTitle')}>
      <CodeForm {...props} />
      <FailureNotice failure={failure} onRetry={events.retry} />
      {value && value.rooms.length > 0 && (
        <section class="card">
          <h3>{t('roomsYours')}</h3>
          <ul class="rows">
            {value.rooms.map((room) => (
              <li key={room.room}>
                <a href={addressOf({ kind: 'room', id: room.room })}>
                  <b>
                    <bdi>{roomTitle(room)}</bdi>
                  </b>
                  <code translate={false} dir="ltr">
                    {spacedCode(room.room)}
                  </code>
                  <span class="note">{room.isHost && t('roomsHosting')}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <ForHost {...props}>
        <QuizForm {...props} />
      </ForHost>
      <section class="card">
        <p>{t('leagueAbout')}</p>
        <a
          class="button centred"
          href={addressOf({ kind: 'newLeague', mode: DAILY_MODES[0], list: dailyListOf(state) })}
        >
          {t('leagueStart')}
        </a>
      </section>
    </Screen>
  );
}
