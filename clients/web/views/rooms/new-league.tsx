import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DailyMode, type Mode, randomUuid } from '../../../http';
import { DAILY_MODES, MODES } from '../../modes';
import { languageOf } from '../../store/progress';
import { t } from '../../text';
import { listName } from '../../wording';
import { fieldsOf, Options, Screen } from '../parts';
import type { Props } from '../props';
import { MemberNameField, Refusal, Submit, TitleField } from './parts';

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
