// Each change is saved at once, so nothing that was chosen or typed is lost by leaving or by a late answer.
import type { VNode } from 'preact';
import { LEVELS } from '../../../shared/words/level';
import { type ListAnswer, MAX_MISSES } from '../../http';
import { MODE_NAMES, MODES } from '../modes';
import { whyNotPlayable } from '../modes/titles';
import { DEFAULT_LIST, go, servedList, useLoad } from '../platform';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import {
  Button,
  describeList,
  FailureNotice,
  Field,
  isEveryday,
  LanguagePicker,
  languageName,
  Options,
  Screen,
  Select,
  Submit,
} from '../ui';
import { choose, currentChoice, fetchLists, newGame } from './choice';
import { dailyListOf } from './dailies';

export function Choose(): VNode {
  const choice = currentChoice();
  const mode = MODES[choice.mode];
  const { value: lists = [], failure } = useLoad(fetchLists);
  const list = lists.find(({ name }) => name === choice.list);
  const languages = [...new Set(lists.map(({ language }) => language))];
  const names = lists.filter((other) => other.language === list?.language).map(({ name }) => name);
  // Until the lists come, the only length on offer is the one that is chosen.
  const lengths = Object.entries(list?.[mode.lengths] ?? (choice.length ? { [choice.length]: 0 } : {}));
  const pickLength = (length: string): void => choose({ length: Number(length) || undefined });
  const pickLanguage = (language: string): void => choose({ list: listIn(language, lists, list?.topic)?.name });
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
        <Options label={t('chooseMode')} value={choice.mode} onPick={(picked) => choose({ mode: picked })}>
          {MODE_NAMES.map((name) => [name, MODES[name].name])}
        </Options>
        <p class="note">{mode.about}</p>
        <Options label={t('chooseLevel')} value={choice.level} onPick={(level) => choose({ level })}>
          {[...LEVELS.map((level) => [level, t(`level_${level}`)] as const), [undefined, t('chooseAny')]]}
        </Options>
        <p class="note">
          {t(mode.cheats ? 'chooseLevelChances' : isEveryday(choice.list) ? 'chooseLevelWords' : 'chooseLevelLetters')}
        </p>
        <div class="pair">
          <Select label={t('chooseLength')} value={String(choice.length ?? '')} onPick={pickLength}>
            {[['', t('chooseAny')], ...lengths.map(lengthOption)]}
          </Select>
          {mode.hasChances && (
            <Field
              label={t('chooseChances')}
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
          )}
        </div>
        {languages.length > 1 && (
          <Select label={t('chooseLanguage')} value={list?.language ?? ''} onPick={pickLanguage}>
            {languages.map((code) => [code, languageName(code)])}
          </Select>
        )}
        <Options label={t('chooseWords')} value={choice.list} onPick={(picked) => choose({ list: picked })}>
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
          <Button label={t('chooseForDailies')} onClick={followDailies} />
        )}
        <div class="in-reach">
          <Submit label={t(isOnlyDailies ? 'chooseForDailies' : 'play')} />
        </div>
      </form>
      <LanguagePicker />
    </Screen>
  );
}

function lengthOption([length, count]: [string, number]): [string, string] {
  return [length, count ? t('chooseLengthWords', { length: Number(length), count }) : length];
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
