import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomUuid } from '../../http';
import { modesOf } from '../choose/choice';
import { DAILY_MODES, MODES } from '../modes';
import { go, type ModeAndList, useAction } from '../platform';
import { BAD_NAME, NameField } from '../players/parts';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { FailureNotice, fieldsOf, listName, Options, Screen, Submit } from '../ui';
import { startLeague } from './actions';
import { TitleField } from './parts';

export function NewLeague({ daily }: { daily: ModeAndList }): VNode {
  const { run, isBusy, failure } = useAction();
  const { list } = daily;
  const modes = modesOf(list, DAILY_MODES);
  const [mode, setMode] = useState(modes.find((each) => each === daily.mode) ?? modes[0]);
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
          {modes.map((each) => [each, MODES[each].name] as const)}
        </Options>
        <FailureNotice failure={failure} causes={BAD_NAME} />
        <Submit isBusy={isBusy} label={t('leagueMake')} />
      </form>
    </Screen>
  );
}
