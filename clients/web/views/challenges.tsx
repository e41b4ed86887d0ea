// Where a challenge is set, and where its setter sees who has played it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ChallengeMode, MAX_CLUE_LENGTH, type ResultsAnswer } from '../../http';
import { DEFAULT_MODE, MODE_NAMES, MODES } from '../modes';
import { DEFAULT_LANGUAGE } from '../store/choice';
import type { Failure } from '../store/failure';
import { read } from '../store/loader';
import { languageOf } from '../store/progress';
import { LISTS, solversQuery } from '../store/queries';
import type { MadeChallenge } from '../store/schema';
import { choiceOf } from '../store/state';
import { LOCALE, t } from '../text';
import { causeOf, languageName } from '../wording';
import { ForHost } from './host';
import { linkTo } from './link';
import { AskFirst, Copyable, FailureNotice, fieldsOf, Screen } from './parts';
import type { Props } from './props';
import { outcomeName } from './result';

export function Challenges(props: Props): VNode {
  const { challenges } = props.state.saved;
  return (
    <Screen title={t('challengeTitle')}>
      <ForHost {...props}>
        <ChallengeForm {...props} />
        {challenges.length > 0 && (
          <section class="card">
            <h3>{t('challengeList')}</h3>
            <p class="note">{t('challengeListAbout')}</p>
            {challenges.map((challenge) => (
              <ChallengeDetails key={challenge.challenge} {...props} challenge={challenge} />
            ))}
          </section>
        )}
      </ForHost>
    </Screen>
  );
}

function ChallengeForm(props: Props): VNode {
  const { state, events } = props;
  const made = state.visit.madeChallenge;
  const challenge = state.saved.challenges.find((other) => other.challenge === made?.value);
  const [mode, setMode] = useState<ChallengeMode>(DEFAULT_MODE);
  const form = useRef<HTMLFormElement>(null);
  // The form is emptied once its link is made, so that the next word does not go out with this one's clue.
  useLayoutEffect(() => {
    if (made?.value)
      for (const field of form.current?.querySelectorAll<HTMLInputElement>('.once') ?? []) field.value = '';
  }, [made?.value]);

  function submit(event: Event): void {
    const { secret, clue, language, code } = fieldsOf(event);
    events.makeChallenge({ secret, clue: clue.trim() || undefined, mode, language: language || code.trim() });
  }

  return (
    <form ref={form} class="card" onSubmit={submit} onInput={events.editChallenge}>
      <label>
        {t('challengeSecret')}
        <input name="secret" class="once" required autocomplete="off" dir="auto" />
      </label>
      <label>
        {t('challengeClue')}
        <input name="clue" class="once" maxLength={MAX_CLUE_LENGTH} autocomplete="off" dir="auto" />
      </label>
      <div class="pair">
        <label>
          {t('chooseMode')}
          <select value={mode} onInput={(event) => setMode(event.currentTarget.value as ChallengeMode)}>
            {MODE_NAMES.filter((name) => MODES[name].isShareable).map((name) => (
              <option key={name} value={name}>
                {MODES[name].name}
              </option>
            ))}
          </select>
        </label>
        <LanguageField {...props} />
      </div>
      <div class="notice" role="alert">
        {made?.failure && <p>{whyNotMade(made.failure, mode)}</p>}
      </div>
      <button type="submit" class={made && !made.value && !made.failure ? 'waiting' : 'primary'}>
        {t('challengeMake')}
      </button>
      <div class="made" aria-live="polite">
        {challenge && (
          <>
            <p class="note">{t('challengeMade')}</p>
            <Copyable text={linkTo({ kind: 'challenge', id: challenge.challenge })} label={t('copyLink')} />
          </>
        )}
      </div>
    </form>
  );
}

/** The form's own limits leave the language as the only field that can make a request invalid. */
function whyNotMade(failure: Failure, mode: ChallengeMode): string {
  const { name, needs } = MODES[mode];
  if (failure.code === 'invalid_request') return t('challengeBadLanguage');
  if (failure.code !== 'invalid_secret' && failure.code !== 'too_large') return causeOf(failure);
  return needs ? t('challengeUnfitSecret', { mode: name, needs }) : t('challengeBadSecret');
}

/** A secret may be in any language that has an alphabet, which is many more than have lists. */
export function LanguageField({ state }: Props): VNode {
  const usual = languageOf(state, choiceOf(state).list) ?? DEFAULT_LANGUAGE;
  const [language = usual, setLanguage] = useState<string>();
  const languages = new Set([usual, ...(read(state, LISTS)?.value ?? []).map((list) => list.language)]);
  return (
    <>
      <label>
        {t('chooseLanguage')}
        <select name="language" value={language} onInput={(event) => setLanguage(event.currentTarget.value)}>
          {[...languages].map((code) => (
            <option key={code} value={code} translate={false}>
              {languageName(code)}
            </option>
          ))}
          <option value="">{t('challengeOtherLanguage')}</option>
        </select>
      </label>
      {!language && (
        <label>
          {t('challengeLanguageCode')}
          <input name="code" required autocapitalize="none" />
        </label>
      )}
    </>
  );
}

/** A challenge's results are fetched when it is opened, so a long list costs no more calls than a short one. */
function ChallengeDetails({ state, events, challenge }: Props & { challenge: MadeChallenge }): VNode {
  const { challenge: id, secret, clue, mode = DEFAULT_MODE, madeAt } = challenge;
  const { value, failure } = read(state, solversQuery(state, id)) ?? {};
  const { failedDelete } = state.visit;
  const refresh = (): void => events.showChallengeResults(id);
  const when = madeAt && new Date(madeAt).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <details class="challenge" onToggle={(event) => event.currentTarget.open && refresh()}>
      <summary>
        <bdi translate={false}>{secret}</bdi>{' '}
        <small class="note">
          {[MODES[mode].name, when, `#${id.slice(-4)}`].filter(Boolean).join(' · ')} <bdi>{clue}</bdi>
        </small>
      </summary>
      {value && <Solvers results={value} />}
      <FailureNotice failure={(failedDelete?.challenge === id && failedDelete.failure) || failure} />
      {failure?.code !== 'challenge_not_found' && (
        <Copyable text={linkTo({ kind: 'challenge', id })} label={t('copyLink')} />
      )}
      <div class="actions">
        <button type="button" onClick={refresh}>
          {t('challengeRefresh')}
        </button>
        <AskFirst
          label={t('challengeDelete')}
          question={t('challengeDeleteQuestion')}
          yes={t('challengeDeleteYes')}
          onYes={() => events.deleteChallenge(id)}
        >
          <p>{t('challengeDeleteAbout')}</p>
        </AskFirst>
      </div>
    </details>
  );
}

function Solvers({ results: { played, won, games = [] } }: { results: ResultsAnswer }): VNode {
  return (
    <>
      <p>{played === 0 ? t('challengeNobody') : t('challengeFinished', { count: played, won })}</p>
      <ul class="solvers">
        {games.map((game, index) => (
          <li key={index}>
            <bdi translate={false}>{game.name ?? t('challengeNoName')}</bdi>
            <span class="figure">{game.status === 'won' ? `${t('won')} · ${outcomeName(game)}` : t('lost')}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
