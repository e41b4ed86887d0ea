import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DailyMode, type Mode, randomUuid } from '../../http';
import { DAILY_MODES, MODES } from '../modes';
import { go, useAction } from '../platform';
import { NameField } from '../players/parts';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { fieldsOf, listName, Options, Screen, Submit } from '../ui';
import { startLeague } from './actions';
import { Refusal, TitleField } from './parts';

export function NewLeague({ daily }: { daily: { mode: Mode; list: string } }): VNode {
  const { run, isBusy, failure } = useAction();
  const { list } = daily;
  const [mode, setMode] = useState<DailyMode>(DAILY_MODES.find((each) => each === daily.mode) ?? DAILY_MODES[0]);
  const [requestId] = useState(randomUuid);

  function submit(event: Event): void {
    const { name, title } = fieldsOf(event);
    const league = { mode, list, title: title.trim() || undefined, requestId };
    void run(() => startLeague(currentProfile(), league, name), go);
  }

  return (
    <Screen title={t('leagueStart')}>
      <form class="card" onSubmit={submit}>
        <p>{t('leagueAbout')}</p>
        <NameField required defaultValue={currentProfile().details.name} />
        <TitleField />
        <Options label={t('leagueDaily', { list: listName(list) })} value={mode} onPick={setMode}>
          {DAILY_MODES.map((each) => [each, MODES[each].name] as const)}
        </Options>
        <Refusal failure={failure} />
        <Submit isBusy={isBusy} label={t('leagueMake')} />
      </form>
    </Screen>
  );
}
