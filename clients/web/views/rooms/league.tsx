// Where a league is started, and the card that shows its table on Today and after a daily.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DailyMode, type Mode, randomUuid } from '../../../http';
import { DAILY_MODES, MODES } from '../../modes';
import { addressOf } from '../../store/address';
import { read } from '../../store/loader';
import { languageOf } from '../../store/progress';
import { roomQuery } from '../../store/room-query';
import { t } from '../../text';
import { listName } from '../../wording';
import { FailureNotice, fieldsOf, Options, Screen } from '../parts';
import type { Props } from '../props';
import { MemberNameField, Refusal, roomTitle, Submit, TitleField } from './parts';
import { Table } from './table';

export function NewLeague({ daily, ...props }: Props & { daily: { mode: Mode; list: string } }): VNode {
  const { state, events } = props;
  const { list } = daily;
  const [mode, setMode] = useState<DailyMode>(DAILY_MODES.find((each) => each === daily.mode) ?? DAILY_MODES[0]);
  const [requestId] = useState(randomUuid);

  function submit(event: Event): void {
    const { name, title } = fieldsOf(event);
    events.startLeague({ mode, list, title: title.trim() || undefined, requestId }, name);
  }

  return (
    <Screen title={t('leagueStart')}>
      <form class="card" onSubmit={submit}>
        <p>{t('leagueAbout')}</p>
        <MemberNameField {...props} />
        <TitleField />
        <Options
          legend={t('leagueDaily', { list: listName(list, languageOf(state, list)) })}
          value={mode}
          onPick={setMode}
        >
          {DAILY_MODES.map((each) => [each, MODES[each].name] as const)}
        </Options>
        <Refusal failure={state.visit.failure} />
        <Submit {...props} label={t('leagueMake')} />
      </form>
    </Screen>
  );
}

export function LeagueCard({ state, events }: Props): VNode {
  const { value: room, failure } = read(state, roomQuery(state)) ?? {};
  const Heading = state.visit.place.kind === 'today' ? 'h3' : 'h2';
  return (
    <section class="card stack">
      <Heading dir="auto">{room ? roomTitle(room) : t('leagueYours')}</Heading>
      {room && <Table room={room} isBrief />}
      <FailureNotice failure={failure} onRetry={events.retry} />
      {room && (
        <a class="button centred" href={addressOf({ kind: 'room', id: room.room })}>
          {t('leagueOpen')}
        </a>
      )}
    </section>
  );
}
