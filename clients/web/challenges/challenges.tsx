// Where a challenge is set, and where its setter sees who has played it.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type ChallengeMode, MAX_CLUE_LENGTH, type ResultsAnswer } from '../../http';
import { LanguageField, usualLanguage } from '../choose/language-field';
import { DEFAULT_MODE, MODES, SHAREABLE_MODES } from '../modes';
import { linkTo, useAction, useLoad } from '../platform';
import { deleteChallenge } from '../players/actions';
import { currentProfile } from '../players/tab';
import type { MadeChallenge } from '../saved/schema';
import { LOCALE, t } from '../text';
import {
  AskFirst,
  Button,
  Card,
  Copyable,
  FailureNotice,
  Field,
  fieldsOf,
  outcomeName,
  Screen,
  Select,
  Submit,
} from '../ui';
import { madeChallenges, makeChallenge } from './actions';

export function Challenges(): VNode {
  const challenges = madeChallenges(currentProfile());
  return (
    <Screen title={t('challengeTitle')}>
      <ChallengeForm challenges={challenges} />
      <Card title={t('challengeList')}>
        <p class="note">{t(challenges.length > 0 ? 'challengeListAbout' : 'challengeListElsewhere')}</p>
        {challenges.map((challenge) => (
          <ChallengeRow key={challenge.challenge} challenge={challenge} />
        ))}
      </Card>
    </Screen>
  );
}

function ChallengeForm({ challenges }: { challenges: readonly MadeChallenge[] }): VNode {
  const { run, isBusy, failure } = useAction();
  const [mode, setMode] = useState<ChallengeMode>(DEFAULT_MODE);
  const [language, setLanguage] = useState(usualLanguage);
  const [made, setMade] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const isEdited = useRef(false);

  function submit(event: Event): void {
    const { secret, clue } = fieldsOf(event);
    const request = { secret, clue: clue.trim() || undefined, mode, language };
    isEdited.current = false;
    void run(() => makeChallenge(currentProfile(), request), showLink);
  }

  /** The form is emptied, so that the next word does not go out with this one's clue. */
  function showLink(id: string): void {
    if (isEdited.current) return;
    setMade(id);
    for (const field of form.current?.querySelectorAll<HTMLInputElement>('.once') ?? []) field.value = '';
  }

  /** A link must never stand beside another word than its own. */
  function edit(): void {
    isEdited.current = true;
    setMade(undefined);
  }

  const { name, needs } = MODES[mode];
  const badSecret = needs ? t('challengeUnfitSecret', { mode: name, needs }) : t('challengeBadSecret');
  // The form's own limits leave the language as the only field that can make a request invalid.
  const causes = { invalid_request: t('challengeBadLanguage'), invalid_secret: badSecret, too_large: badSecret };
  const challenge = challenges.find((each) => each.challenge === made);
  return (
    <form ref={form} class="card" onSubmit={submit} onInput={edit}>
      <Field label={t('challengeSecret')} name="secret" class="once" required />
      <Field label={t('challengeClue')} name="clue" class="once" maxLength={MAX_CLUE_LENGTH} />
      <div class="pair">
        <Select label={t('chooseMode')} value={mode} onPick={(picked) => setMode(picked as ChallengeMode)}>
          {SHAREABLE_MODES.map((each) => [each, MODES[each].name])}
        </Select>
        <LanguageField value={language} onPick={setLanguage} />
      </div>
      <FailureNotice failure={failure} causes={causes} />
      <Submit isBusy={isBusy} label={t('challengeMake')} />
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

/** A challenge's results are fetched when it is opened, so a long list costs no more calls than a short one. */
function ChallengeRow({ challenge }: { challenge: MadeChallenge }): VNode {
  const { challenge: id, secret, clue, mode = DEFAULT_MODE, madeAt } = challenge;
  const [isOpen, setIsOpen] = useState(false);
  const when = madeAt && new Date(madeAt).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <details class="challenge" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <bdi translate={false}>{secret}</bdi>{' '}
        <small class="note">
          {[MODES[mode].name, when, `#${id.slice(-4)}`].filter(Boolean).join(' · ')} <bdi>{clue}</bdi>
        </small>
      </summary>
      {isOpen && <ChallengeDetails challenge={challenge} />}
    </details>
  );
}

function ChallengeDetails({ challenge }: { challenge: MadeChallenge }): VNode {
  const profile = currentProfile();
  const results = useLoad(() => profile.backend.challengeResults(challenge.challenge, challenge.key));
  return (
    <>
      {results.value && <Solvers results={results.value} />}
      <FailureNotice failure={results.failure} />
      {results.failure?.code !== 'challenge_not_found' && (
        <Copyable text={linkTo({ kind: 'challenge', id: challenge.challenge })} label={t('copyLink')} />
      )}
      <div class="actions">
        <Button label={t('refresh')} onClick={results.reload} />
        <AskFirst
          label={t('challengeDelete')}
          question={t('challengeDeleteQuestion')}
          about={t('challengeDeleteAbout')}
          yes={t('deleteYes')}
          onYes={() => deleteChallenge(profile, challenge)}
        />
      </div>
    </>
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
