// Where a quiz is made: its words are pasted, and then shown as they were read, each in a field where it can be mended.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_CLUE_LENGTH, MAX_QUIZ_WORDS, randomUuid } from '../../http';
import { LanguageField, usualLanguage } from '../choose/language-field';
import { DEFAULT_MODE, MODES, SHAREABLE_MODES } from '../modes';
import { type Failure, go, loadScript, type Route, useAction, useLoad } from '../platform';
import { currentProfile } from '../players/tab';
import type { QuizDraft, QuizWord } from '../saved/schema';
import { t } from '../text';
import { Button, FailureNotice, fieldsOf, Options, Submit, useFocus } from '../ui';
import { makeQuiz } from './actions';
import { TitleField } from './parts';

/** A paste of a whole dictionary must not freeze the page. The next rows show as earlier ones are taken out. */
const MOST_ROWS_SHOWN = 100;
const CAUSES = { too_large: t('quizTooLarge'), invalid_request: t('quizBadSettings') };

type Reader = typeof import('./reader');

interface Fault {
  readonly field: 'secret' | 'clue';
  readonly why: string;
}

interface DraftProps {
  readonly draft: QuizDraft;
  readonly edit: (change: Partial<QuizDraft>) => void;
}

/** The draft is saved at each change, so a reload or Back loses nothing. */
export function QuizForm(): VNode {
  const profile = currentProfile();
  const draft = profile.get('quiz') ?? { pasted: '', mode: DEFAULT_MODE, language: usualLanguage() };
  const edit = (change: Partial<QuizDraft>): void =>
    profile.set('quiz', { ...draft, ...profile.get('quiz'), ...change });
  return draft.words?.length ? <CheckedWords draft={draft} edit={edit} /> : <Paste draft={draft} edit={edit} />;
}

function Paste({ draft, edit }: DraftProps): VNode {
  const { run, isBusy, failure } = useAction();

  async function check(pasted: string): Promise<void> {
    const { rows, isAmbiguous } = (await loadScript<Reader>('reader')).readPaste(pasted, draft.language || undefined);
    const words = rows.map(({ secret, clue, isLeftOut }) => ({ secret, clue, isDoubtful: isLeftOut || isAmbiguous }));
    if (words.length === 0) throw { code: 'no_words' } satisfies Failure;
    edit({ words, isAmbiguous, requestId: randomUuid() });
  }

  return (
    <form class="card" onSubmit={(event) => run(check.bind(null, fieldsOf(event).text))}>
      <h3>{t('quizNew')}</h3>
      <label>
        {t('quizPaste')}
        <textarea
          name="text"
          rows={6}
          required
          dir="auto"
          autocapitalize="none"
          value={draft.pasted}
          onInput={(event) => edit({ pasted: event.currentTarget.value })}
        />
      </label>
      <p class="note">{t('quizPasteAbout', { count: MAX_QUIZ_WORDS })}</p>
      <FailureNotice failure={failure} />
      <Submit isBusy={isBusy} label={t('quizCheck')} />
    </form>
  );
}

function CheckedWords({ draft, edit }: DraftProps): VNode {
  const { words = [], isAmbiguous, mode, language, title } = draft;
  const { run, isBusy, failure } = useAction();
  const reader = useLoad(() => loadScript<Reader>('reader'));
  const form = useRef<HTMLFormElement>(null);
  const faults = words.slice(0, MOST_ROWS_SHOWN).map((word) => faultIn(word, draft, reader.value));
  const excess = words.length - MAX_QUIZ_WORDS;
  const hasDoubts = words.some(({ isDoubtful }) => isDoubtful);

  function submit(event: Event): void {
    event.preventDefault();
    form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    if (excess <= 0 && !faults.some(Boolean)) void run(() => makeQuiz(currentProfile(), draft), openQuiz);
  }

  function openQuiz(route: Route): void {
    currentProfile().set('quiz', undefined);
    go(route);
  }

  return (
    <form ref={form} class="card" onSubmit={submit}>
      <h3 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {t('quizRead', { count: words.length })}
      </h3>
      <div class="notice" role="alert">
        {hasDoubts && isAmbiguous && <p>{t('quizAmbiguous')}</p>}
        {excess > 0 && <p>{t('quizTooMany', { most: MAX_QUIZ_WORDS, count: excess })}</p>}
      </div>
      <ol class="quiz-words">
        {words.slice(0, MOST_ROWS_SHOWN).map((word, index) => (
          <WordRow
            key={index}
            word={word}
            number={index + 1}
            fault={faults[index]}
            onChange={(...changed) => edit({ words: words.toSpliced(index, 1, ...changed) })}
          />
        ))}
      </ol>
      {hasDoubts && (
        <Button
          label={t('quizAccept')}
          onClick={() => edit({ words: words.map(({ secret, clue }) => ({ secret, clue })) })}
        />
      )}
      <LanguageField value={language} onPick={(picked) => edit({ language: picked })} />
      <Options label={t('chooseMode')} value={mode} onPick={(picked) => edit({ mode: picked })}>
        {SHAREABLE_MODES.map((each) => [each, MODES[each].name])}
      </Options>
      <TitleField value={title} onInput={(event) => edit({ title: event.currentTarget.value })} />
      <FailureNotice failure={reader.failure} />
      <FailureNotice failure={failure} causes={CAUSES} />
      <div class="actions">
        <Button label={t('quizPasteAgain')} onClick={() => edit({ words: undefined })} />
        <Submit isBusy={isBusy} label={t('quizMake')} />
      </div>
    </form>
  );
}

interface WordRowProps {
  readonly word: QuizWord;
  readonly number: number;
  readonly fault?: Fault;
  /** With no word, the row is taken out. */
  readonly onChange: (...changed: QuizWord[]) => void;
}

function WordRow({ word, number, fault, onChange }: WordRowProps): VNode {
  const faultId = `fault-${number}`;
  return (
    <li>
      {(['secret', 'clue'] as const).map((field) => (
        <input
          key={field}
          value={word[field]}
          placeholder={t(field === 'secret' ? 'quizWord' : 'quizClue')}
          aria-label={t(field === 'secret' ? 'quizWordNumber' : 'quizClueNumber', { number })}
          aria-invalid={fault?.field === field}
          aria-describedby={fault?.field === field && fault.why ? faultId : undefined}
          autocomplete="off"
          autocapitalize="none"
          dir="auto"
          onInput={(event) => onChange({ ...word, isDoubtful: false, [field]: event.currentTarget.value })}
        />
      ))}
      <button type="button" aria-label={t('quizTakeOut', { number })} onClick={() => onChange()}>
        ✕
      </button>
      {fault?.why && <p id={faultId}>{fault.why}</p>}
    </li>
  );
}

function faultIn({ secret, clue, isDoubtful }: QuizWord, draft: QuizDraft, reader?: Reader): Fault | undefined {
  const { name, needs } = MODES[draft.mode];
  // An ambiguous paste has one notice above all of its rows.
  if (isDoubtful) return { field: 'secret', why: draft.isAmbiguous ? '' : t('quizLeftOut') };
  if (!secret.trim()) return { field: 'secret', why: t('quizNoWord') };
  if (reader?.isPlayable(secret, draft.mode, draft.language) === false) {
    return { field: 'secret', why: needs ? t('challengeUnfitSecret', { mode: name, needs }) : t('quizBadWord') };
  }
  const isLong = [...clue.trim()].length > MAX_CLUE_LENGTH;
  return isLong ? { field: 'clue', why: t('quizLongClue', { count: MAX_CLUE_LENGTH }) } : undefined;
}
