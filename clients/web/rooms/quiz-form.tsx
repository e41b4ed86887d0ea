// Where a quiz is made: its words are pasted, and then shown as they were read, each in a field where it can be mended.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ChallengeMode, MAX_CLUE_LENGTH, MAX_QUIZ_WORDS, randomUuid } from '../../http';
import { LanguageField } from '../choose/language-field';
import { DEFAULT_MODE, MODES, SHAREABLE_MODES } from '../modes';
import { type Failure, go, useAction } from '../platform';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { Button, FailureNotice, fieldsOf, Options, Submit, useFocus } from '../ui';
import { makeRoom } from './actions';
import { TitleField, whyRefused } from './parts';
import { type QuizWord, readPastedWords } from './pasted-words';

interface Fault {
  readonly word: QuizWord;
  readonly field: keyof QuizWord;
  readonly why: string;
}

export function QuizForm(): VNode {
  const [pasted, setPasted] = useState('');
  const [words, setWords] = useState<readonly QuizWord[]>([]);
  if (words.length > 0) return <Review words={words} setWords={setWords} />;

  function submit(event: Event): void {
    const { text } = fieldsOf(event);
    setPasted(text);
    setWords(readPastedWords(text));
  }

  return (
    <form class="card" onSubmit={submit}>
      <h3>{t('quizNew')}</h3>
      <label>
        {t('quizPaste')}
        <textarea name="text" rows={6} required defaultValue={pasted} dir="auto" autocapitalize="none" />
      </label>
      <p class="note">{t('quizPasteAbout', { count: MAX_QUIZ_WORDS })}</p>
      <Submit label={t('quizCheck')} />
    </form>
  );
}

interface ReviewProps {
  readonly words: readonly QuizWord[];
  readonly setWords: (words: readonly QuizWord[]) => void;
}

function Review({ words, setWords }: ReviewProps): VNode {
  const { run, isBusy, failure } = useAction();
  const [mode, setMode] = useState<ChallengeMode>(DEFAULT_MODE);
  // If an answer is lost, sending the same ID again finds the quiz that was made.
  const [requestId] = useState(randomUuid);
  const [sent, setSent] = useState<readonly QuizWord[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const faults = [...words.flatMap(faultsIn), ...refusedWord(failure, sent, mode)];
  const excess = words.length - MAX_QUIZ_WORDS;
  const focusFault = (): void => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  useLayoutEffect(focusFault, [failure]);

  function submit(event: Event): void {
    const { title, language, code } = fieldsOf(event);
    focusFault();
    if (excess > 0 || words.some((word) => faultsIn(word).length > 0)) return;
    setSent(words);
    const quiz = {
      title: title.trim() || undefined,
      mode,
      language: language || code.trim(),
      words: words.map(({ secret, clue }) => ({ secret, clue: clue.trim() || undefined })),
      requestId,
    };
    void run(() => makeRoom(currentProfile(), quiz), go);
  }

  return (
    <form ref={form} class="card" onSubmit={submit}>
      <h3 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {t('quizRead', { count: words.length })}
      </h3>
      <ol class="quiz-words">
        {words.map((word, index) => (
          <WordRow
            key={index}
            word={word}
            number={index + 1}
            fault={faults.find((fault) => fault.word === word)}
            onChange={(...changed) => setWords(words.flatMap((other) => (other === word ? changed : other)))}
          />
        ))}
      </ol>
      <div class="notice" role="alert">
        {excess > 0 && <p>{t('quizTooMany', { most: MAX_QUIZ_WORDS, count: excess })}</p>}
      </div>
      <LanguageField />
      <Options label={t('chooseMode')} value={mode} onPick={setMode}>
        {SHAREABLE_MODES.map((name) => [name, MODES[name].name])}
      </Options>
      <TitleField />
      <FailureNotice
        canRetry={false}
        failure={failure?.code === 'invalid_secret' ? undefined : failure}
        why={whyNotMade}
      />
      <div class="actions">
        <Button label={t('quizPasteAgain')} onClick={() => setWords([])} />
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
          aria-describedby={fault?.field === field ? faultId : undefined}
          autocomplete="off"
          autocapitalize="none"
          dir="auto"
          onInput={(event) => onChange({ ...word, [field]: event.currentTarget.value })}
        />
      ))}
      <button type="button" aria-label={t('quizTakeOut', { number })} onClick={() => onChange()}>
        ✕
      </button>
      {fault && (
        <p id={faultId} role="alert">
          {fault.why}
        </p>
      )}
    </li>
  );
}

function faultsIn(word: QuizWord): Fault[] {
  if (!word.secret.trim()) return [{ word, field: 'secret', why: t('quizNoWord') }];
  const isLong = [...word.clue.trim()].length > MAX_CLUE_LENGTH;
  return isLong ? [{ word, field: 'clue', why: t('quizLongClue', { count: MAX_CLUE_LENGTH }) }] : [];
}

/** Only the backend has the alphabets. Its refusal begins with the number of the first word that cannot be played. */
function refusedWord(failure: Failure | undefined, sent: readonly QuizWord[], mode: ChallengeMode): Fault[] {
  if (failure?.code !== 'invalid_secret') return [];
  const { name, needs } = MODES[mode];
  const why = needs ? t('challengeUnfitSecret', { mode: name, needs }) : t('quizBadWord');
  return [{ word: sent[Number(/\d+/.exec(failure.message ?? '')) - 1], field: 'secret', why }];
}

function whyNotMade(failure: Failure): string {
  if (failure.code === 'too_large') return t('quizTooLarge');
  return failure.code === 'invalid_request' ? t('quizBadSettings') : whyRefused(failure);
}
