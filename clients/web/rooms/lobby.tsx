// The screen at `#rooms`: a field for a code, the player's rooms, and the ways to make one.
import type { VNode } from 'preact';
import { dailyListOf } from '../choose/dailies';
import { DAILY_MODES } from '../modes';
import { addressOf } from '../platform';
import { usePlayer } from '../players/identity';
import { t } from '../text';
import { Card, FailureNotice, Screen } from '../ui';
import { LeagueOfDaily } from './entrances';
import { roomTitle } from './names';
import { CodeForm, spacedCode } from './parts';
import { QuizForm } from './quiz-form';

export function Lobby(): VNode {
  const { value, failure } = usePlayer();
  return (
    <Screen title={t('roomsTitle')}>
      <CodeForm />
      <FailureNotice failure={failure} />
      {value && value.rooms.length > 0 && (
        <Card title={t('roomsYours')}>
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
        </Card>
      )}
      <QuizForm />
      <LeagueOfDaily mode={DAILY_MODES[0]} list={dailyListOf(value)} />
    </Screen>
  );
}
