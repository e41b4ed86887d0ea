// Each change is saved at once, so nothing that was chosen or typed is lost by leaving or by a late answer.
import type { VNode } from 'preact';
import { MAX_MISSES } from '../../http';
import { MODE_NAMES, MODES } from '../modes';
import { DEFAULT_LANGUAGE, DEFAULT_LIST, hasOnlyDailies, listIn } from '../store/choice';
import { read } from '../store/loader';
import { dailyListOf, LISTS } from '../store/queries';
import { choiceOf } from '../store/state';
import { t } from '../text';
import { describeList, LEVELS, languageName, listName } from '../wording';
import { LanguagePicker } from './language-picker';
import { whyNotPlayable } from './mode-wording';
import { FailureNotice, Options, Screen } from './parts';
import type { Props } from './props';

export function Choose({ state, events }: Props): VNode {
  const choice = choiceOf(state);
  const mode = MODES[choice.mode];
  const { value: lists = [], failure } = read(state, LISTS) ?? {};
  const list = lists.find(({ name }) => name === choice.list);
  const languages = [...new Set(lists.map(({ language }) => language))];
  const language = list?.language ?? DEFAULT_LANGUAGE;
  const names = lists.filter((other) => other.language === language).map(({ name }) => name);
  const lengths = list ? Object.entries(list[mode.lengths]) : [];
  const isOnlyDailies = list !== undefined && hasOnlyDailies(list);

  function submit(event: Event): void {
    event.preventDefault();
    if (isOnlyDailies) events.followDailies(true);
    else events.newGame();
  }

  return (
    <Screen title={t('chooseGame')}>
      <form class="card" onSubmit={submit}>
        <Options legend={t('chooseMode')} value={choice.mode} onPick={(picked) => events.choose({ mode: picked })}>
          {MODE_NAMES.map((name) => [name, MODES[name].name])}
        </Options>
        <p class="note">{mode.about}</p>
        <Options legend={t('chooseLevel')} value={choice.level} onPick={(level) => events.choose({ level })}>
          {[...(Object.entries(LEVELS) as [keyof typeof LEVELS, string][]), [undefined, t('chooseAny')]]}
        </Options>
        <p class="note">{mode.cheats ? t('chooseLevelChances') : t('chooseLevelWords')}</p>
        <div class="pair">
          <label>
            {t('chooseLength')}
            <select
              value={choice.length ?? ''}
              onChange={(event) => events.choose({ length: Number(event.currentTarget.value) || undefined })}
            >
              <option value="">{t('chooseAny')}</option>
              {choice.length && !list?.[mode.lengths][choice.length] && <option>{choice.length}</option>}
              {lengths.map(([length, count]) => (
                <option key={length} value={length}>
                  {t('chooseLengthWords', { length: Number(length), count })}
                </option>
              ))}
            </select>
          </label>
          {mode.hasChances && (
            <label>
              {t('chooseChances')}
              <input
                key={choice.level}
                type="number"
                min={1}
                max={MAX_MISSES}
                placeholder={t('chooseAsUsual')}
                defaultValue={choice.maxMisses}
                onInput={({ currentTarget: { validity, valueAsNumber } }) =>
                  validity.valid && events.choose({ maxMisses: valueAsNumber || undefined })
                }
              />
            </label>
          )}
        </div>
        {languages.length > 1 && (
          <label>
            {t('chooseLanguage')}
            <select
              value={language}
              translate={false}
              onChange={(event) => events.choose({ list: listIn(event.currentTarget.value, lists, list?.topic)?.name })}
            >
              {languages.map((code) => (
                <option key={code} value={code}>
                  {languageName(code)}
                </option>
              ))}
            </select>
          </label>
        )}
        <Options legend={t('chooseWords')} value={choice.list} onPick={(picked) => events.choose({ list: picked })}>
          {[...new Set([...(list ? [] : [DEFAULT_LIST, choice.list]), ...names])].map((name) => [
            name,
            <ListLabel key={name} list={name} language={language} />,
          ])}
        </Options>
        {failure && <p class="note">{t('chooseNoLists')}</p>}
        <FailureNotice failure={failure} onRetry={events.retry} />
        {isOnlyDailies && <p>{t('chooseOnlyDailies')}</p>}
        {list && !isOnlyDailies && lengths.length === 0 && (
          <p class="notice">{whyNotPlayable(choice.mode, listName(list.name, list.language))}</p>
        )}
        {!isOnlyDailies && choice.list !== dailyListOf(state) && (
          <button type="button" onClick={() => events.followDailies(false)}>
            {t('chooseForDailies')}
          </button>
        )}
        <div class="in-reach">
          <button type="submit" class="primary">
            {t(isOnlyDailies ? 'chooseForDailies' : 'play')}
          </button>
        </div>
      </form>
      <LanguagePicker />
    </Screen>
  );
}

function ListLabel({ list, language }: { list: string; language: string }): VNode {
  const { picture, title } = describeList(list, language);
  return (
    <>
      <span aria-hidden="true">{picture}</span> <bdi>{title}</bdi>
    </>
  );
}
