// Each change is saved at once, so nothing that was chosen or typed is lost by leaving or by a late answer.
import type { VNode } from 'preact';
import { type ListAnswer, MAX_MISSES } from '../../http';
import { MODE_NAMES, MODES } from '../modes';
import { whyNotPlayable } from '../modes/titles';
import { useLoad } from '../platform/loader';
import { go } from '../platform/router';
import { DEFAULT_LIST, servedList } from '../platform/site';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { LanguagePicker } from '../ui/language-picker';
import { FailureNotice, Options, Screen } from '../ui/parts';
import { describeList, LEVELS, languageName } from '../ui/wording';
import { choose, currentChoice, fetchLists, newGame } from './choice';
import { dailyListOf } from './dailies';

export function Choose(): VNode {
  const choice = currentChoice();
  const mode = MODES[choice.mode];
  const { value: lists = [], failure } = useLoad(fetchLists);
  const list = lists.find(({ name }) => name === choice.list);
  const languages = [...new Set(lists.map(({ language }) => language))];
  const names = lists.filter((other) => other.language === list?.language).map(({ name }) => name);
  const lengths = list ? Object.entries(list[mode.lengths]) : [];
  const isOnlyDailies = hasOnlyDailies(choice.list);

  function followDailies(): void {
    currentProfile().edit({ dailyList: choice.list });
    if (isOnlyDailies) choose({ list: DEFAULT_LIST });
    go({ kind: 'today' });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isOnlyDailies) followDailies();
    else newGame();
  }

  return (
    <Screen title={t('chooseGame')}>
      <form class="card" onSubmit={submit}>
        <Options legend={t('chooseMode')} value={choice.mode} onPick={(picked) => choose({ mode: picked })}>
          {MODE_NAMES.map((name) => [name, MODES[name].name])}
        </Options>
        <p class="note">{mode.about}</p>
        <Options legend={t('chooseLevel')} value={choice.level} onPick={(level) => choose({ level })}>
          {[...(Object.entries(LEVELS) as [keyof typeof LEVELS, string][]), [undefined, t('chooseAny')]]}
        </Options>
        <p class="note">{mode.cheats ? t('chooseLevelChances') : t('chooseLevelWords')}</p>
        <div class="pair">
          <label>
            {t('chooseLength')}
            <select
              value={choice.length ?? ''}
              onChange={(event) => choose({ length: Number(event.currentTarget.value) || undefined })}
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
                  validity.valid && choose({ maxMisses: valueAsNumber || undefined })
                }
              />
            </label>
          )}
        </div>
        {languages.length > 1 && (
          <label>
            {t('chooseLanguage')}
            <select
              value={list?.language}
              translate={false}
              onChange={(event) => choose({ list: listIn(event.currentTarget.value, lists, list?.topic)?.name })}
            >
              {languages.map((code) => (
                <option key={code} value={code}>
                  {languageName(code)}
                </option>
              ))}
            </select>
          </label>
        )}
        <Options legend={t('chooseWords')} value={choice.list} onPick={(picked) => choose({ list: picked })}>
          {[...new Set([...(list ? [] : [DEFAULT_LIST, choice.list]), ...names])].map((name) => [
            name,
            <ListLabel key={name} list={name} />,
          ])}
        </Options>
        {failure && <p class="note">{t('chooseNoLists')}</p>}
        <FailureNotice failure={failure} />
        {isOnlyDailies && <p>{t('chooseOnlyDailies')}</p>}
        {list && !isOnlyDailies && lengths.length === 0 && (
          <p class="notice">{whyNotPlayable(choice.mode, list.name)}</p>
        )}
        {!isOnlyDailies && choice.list !== dailyListOf() && (
          <button type="button" onClick={followDailies}>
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

function ListLabel({ list }: { list: string }): VNode {
  const { picture, title } = describeList(list);
  return (
    <>
      <span aria-hidden="true">{picture}</span> <bdi>{title}</bdi>
    </>
  );
}

/** A list of dated rows alone has no word for an ordinary game. */
function hasOnlyDailies(list: string): boolean {
  return servedList(list)?.modes.length === 0;
}

/** Gives the language's list of that topic if there is one, and otherwise its first list. */
function listIn(language: string, lists: readonly ListAnswer[], topic?: string): ListAnswer | undefined {
  const own = lists.filter((list) => list.language === language);
  const playable = own.filter(({ name }) => !hasOnlyDailies(name));
  return playable.find((list) => list.topic === topic) ?? playable[0] ?? own[0];
}
