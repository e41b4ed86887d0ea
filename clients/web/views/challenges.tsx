import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ChallengeMode, MAX_NAME_LENGTH, type ResultsAnswer } from '../../http';
import { MODE_NAMES, MODES } from '../modes';
import { DEFAULT_LANGUAGE } from '../store/choice';
import { read } from '../store/loader';
import { LISTS, solversQuery } from '../store/queries';
import type { MadeChallenge } from '../store/saved';
import { choiceOf, gameAt } from '../store/state';
import { counted, describeList, languageName } from '../wording';
import { linkTo } from './link';
import { AskFirst, Copyable, FailureNotice, fieldsOf, Screen } from './parts';
import { NewPlayer } from './player';
import type { Props } from './props';
import { outcomeName } from './result';

export function Challenges(props: Props): VNode {
  const { state, events } = props;
  const { madeChallenge: made, failure } = state.visit;
  const { challenges } = state.saved;

  function submit(event: Event): void {
    const { secret, clue, mode, language, code } = fieldsOf(event);
    events.makeChallenge({
      secret,
      clue: clue.trim() || undefined,
      mode: mode as ChallengeMode,
      language: language || code.trim(),
    });
  }

  return (
    <Screen title="Challenge a friend">
      <form class="card" onSubmit={submit} onInput={events.editChallenge}>
        <label>
          Secret word or phrase
          <input name="secret" required autocomplete="off" dir="auto" />
        </label>
        <label>
          Clue (optional)
          <input name="clue" autocomplete="off" dir="auto" />
        </label>
        <div class="pair">
          <label>
            Game
            <select name="mode">
              {MODE_NAMES.filter((mode) => MODES[mode].isShareable).map((mode) => (
                <option key={mode} value={mode}>
                  {MODES[mode].name}
                </option>
              ))}
            </select>
          </label>
          <LanguageField {...props} />
        </div>
        <FailureNotice failure={made?.failure} />
        <button type="submit" class={made && !made.value && !made.failure ? 'waiting' : 'primary'}>
          Make a link
        </button>
        <div class="made" aria-live="polite">
          {made?.value && (
            <>
              <p class="note">Everyone with this link gets their own game.</p>
              <Copyable text={linkTo({ kind: 'challenge', id: made.value })} label="Copy link" />
            </>
          )}
        </div>
      </form>
      {challenges.length > 0 && (
        <section class="card">
          <h3>Your challenges</h3>
          <p class="note">Open one to see who has played it. This list is kept only in this browser.</p>
          <FailureNotice failure={failure} />
          {challenges.map((challenge) => (
            <ChallengeDetails key={challenge.challenge} {...props} challenge={challenge} />
          ))}
        </section>
      )}
    </Screen>
  );
}

/** A secret may be in any language that has an alphabet, which is many more than have lists. */
function LanguageField({ state }: Props): VNode {
  const usual = describeList(choiceOf(state).list).language ?? DEFAULT_LANGUAGE;
  const [language = usual, setLanguage] = useState<string>();
  const languages = new Set([usual, ...(read(state, LISTS)?.value ?? []).map((list) => list.language)]);
  return (
    <>
      <label>
        Language
        <select name="language" value={language} onInput={(event) => setLanguage(event.currentTarget.value)}>
          {[...languages].map((code) => (
            <option key={code} value={code} translate={false}>
              {languageName(code)}
            </option>
          ))}
          <option value="">Another…</option>
        </select>
      </label>
      {!language && (
        <label>
          Its code, such as sv for Swedish
          <input name="code" required autocapitalize="none" />
        </label>
      )}
    </>
  );
}

/** A challenge's results are fetched when it is opened, so a long list costs no more calls than a short one. */
function ChallengeDetails({
  state,
  events,
  challenge: { challenge: id, secret },
}: Props & { challenge: MadeChallenge }): VNode {
  const results = read(state, solversQuery(state, id));
  const refresh = (): void => events.showChallengeResults(id);
  return (
    <details class="challenge" onToggle={(event) => event.currentTarget.open && refresh()}>
      <summary>
        <bdi translate={false}>{secret}</bdi>
      </summary>
      {results?.value && !results.failure && <Solvers results={results.value} />}
      <FailureNotice failure={results?.failure} />
      <Copyable text={linkTo({ kind: 'challenge', id })} label="Copy link" />
      <div class="actions">
        <button type="button" onClick={refresh}>
          Refresh
        </button>
        <AskFirst
          label="Delete"
          question="Delete this challenge?"
          yes="Delete it"
          onYes={() => events.deleteChallenge(id)}
        >
          <p>Its link will stop working, and its results will be gone.</p>
        </AskFirst>
      </div>
    </details>
  );
}

function Solvers({ results: { played, won, games = [] } }: { results: ResultsAnswer }): VNode {
  return (
    <>
      <p>{played === 0 ? 'Nobody has finished it yet.' : `${counted(played, 'game')} finished, ${won} won.`}</p>
      <ul class="solvers">
        {games.map((game, index) => (
          <li key={index}>
            <bdi translate={false}>{game.name ?? 'No name'}</bdi>
            <span class="figure">{game.status === 'won' ? `Won, ${outcomeName(game)}` : 'Lost'}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Invitation({ state, events }: Props): VNode {
  if (gameAt(state.visit.place, state.saved)) {
    return (
      <Screen key="played" title="This challenge has been played here">
        <section class="card">
          <button type="button" class="primary" onClick={() => events.acceptChallenge('')}>
            Show my result
          </button>
          <NewPlayer state={state} events={events} />
        </section>
      </Screen>
    );
  }
  return (
    <Screen title="Somebody has set a word for you">
      <form class="card" onSubmit={(event) => events.acceptChallenge(fieldsOf(event).name)}>
        <label>
          Your name (optional)
          <input name="name" maxLength={MAX_NAME_LENGTH} autocomplete="off" dir="auto" />
        </label>
        <p class="note">Only the person who set it will see your name, beside how you did.</p>
        <button type="submit" class="primary">
          Play
        </button>
      </form>
    </Screen>
  );
}
