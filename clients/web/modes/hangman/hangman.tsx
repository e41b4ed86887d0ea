import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HangmanAnswer } from '../../../http';
import { t } from '../../text';
import { isolated, listed, Paragraph, spoken, Tally } from '../../ui';
import { type Board, type BoardProps, guessOf, isGivingUp } from '../board';
import { Clue, Controls, keepFocus, Scrolling } from '../controls';
import { Keyboard, type KeyState } from '../keyboard';
import { isRevealed } from '../layouts';
import { Typing } from '../typing';
import { Balloons } from './balloons';
import { Candidates } from './candidates';
import { AllCheats, LastCheat } from './cheats';
import { Pattern } from './pattern';
import { Solve } from './solve';

type Props = BoardProps<HangmanAnswer>;

export const HANGMAN_BOARD: Board<HangmanAnswer> = {
  Puzzle: Hangman,
  Lesson,
  aside: (props) => (props.splits.some(({ groups }) => groups.length > 1) ? <AllCheats {...props} /> : undefined),
  announce,
  progress: ({ pattern }) => pattern,
  hasGivenUp: ({ turn, guesses }) => turn > guesses.length,
  verdict,
  trail: ({ guesses, missed, hints }) =>
    guesses.map((guess) => (missed.includes(guess) ? '💥' : hints.includes(guess) ? '💡' : '🎈')).join(''),
  measure: 'misses',
  result: ({ maxMisses, chancesLeft }) => maxMisses - chancesLeft,
};

function Hangman(props: Props): VNode {
  const { game } = props;
  return (
    <>
      <div class="field">
        <Stage {...props} />
        <Scrolling>
          <Clue game={game} />
          <Pattern game={game} />
        </Scrolling>
      </div>
      {game.status === 'playing' && <Moves {...props} />}
    </>
  );
}

function Stage({ game, splits }: Props): VNode {
  const wrongWords = game.missed.filter((guess) => [...guess].length > 1).map(isolated);
  return (
    <div class={`stage ${game.status}`}>
      {game.candidates ? <Candidates game={game} /> : <Balloons game={game} />}
      {game.status === 'playing' && (
        <>
          <div class="chances">
            <Tally text={t('chancesLeft', { left: game.chancesLeft, count: game.maxMisses })} />
          </div>
          {game.debug && <LastCheat game={game} splits={splits} wordsLeft={game.debug.wordsLeft} />}
          {game.par !== undefined && <p class="best-possible">{t('bestPossible', { count: game.par })}</p>}
          {wrongWords.length > 0 && (
            <Paragraph
              class="wrong-words"
              text={t('wrongWords', { words: listed(wrongWords.reverse(), 'disjunction') })}
            />
          )}
        </>
      )}
    </div>
  );
}

/** The keys and the controls. While there is a draft of the whole word, the keys write in it. */
function Moves(props: Props): VNode {
  const { game, waiting, play } = props;
  const [draft, setDraft] = useState<string>();
  const sentWord = useRef<string>(undefined);
  const refused = props.refused.at(-1);

  // A word that was refused as invalid is put back in the field, so that the player can correct it.
  useLayoutEffect(() => {
    if (refused?.error.code === 'invalid_guess' && guessOf(refused.move) === sentWord.current)
      setDraft(sentWord.current);
  }, [props.refused.length]);

  function stateOf(key: string): KeyState | undefined {
    if (game.given?.includes(key)) return isRevealed(key, game.pattern, game.language) ? 'hit' : 'miss';
    if (game.guesses.includes(key)) return game.missed.includes(key) ? 'miss' : 'hit';
    return waiting.some((move) => guessOf(move) === key) ? 'waiting' : undefined;
  }

  function guessLetter(guess: string): void {
    if (!stateOf(guess)) play({ kind: 'guess', guess });
  }

  function guessWord(guess: string): void {
    sentWord.current = guess;
    setDraft(undefined);
    play({ kind: 'guess', guess });
  }

  if (draft !== undefined) {
    const close = (): void => setDraft(undefined);
    return (
      <>
        <Keyboard {...props} onLetter={(letter) => setDraft(draft + letter)} stateOf={stateOf} takesAnyKey />
        <Solve game={game} draft={draft} onDraft={setDraft} onGuess={guessWord} onClose={close} />
      </>
    );
  }
  return (
    <>
      <Keyboard {...props} onLetter={guessLetter} stateOf={stateOf} />
      <Typing language={game.language} onLetter={guessLetter} />
      <Controls {...props} lesson={<Lesson game={game} />}>
        {game.par === undefined && <Hint {...props} />}
        <button type="button" disabled={isGivingUp(props)} onClick={() => setDraft('')}>
          {t('solveButton')}
        </button>
      </Controls>
    </>
  );
}

function Hint({ game, waiting, play }: Props): VNode {
  // On the last chance the button is dimmed, and a press gets the backend's reason.
  return (
    <button
      type="button"
      class={waiting.some(({ kind }) => kind === 'hint') ? 'waiting' : ''}
      title={t('hintCost')}
      aria-disabled={game.chancesLeft === 1}
      onMouseDown={keepFocus}
      onClick={() => play({ kind: 'hint' })}
    >
      {t('hintButton')} <small dir="ltr">−1</small>
    </button>
  );
}

function Lesson({ game: { par } }: { game: HangmanAnswer }): VNode {
  const sentences =
    par === undefined
      ? [t('lessonLetters'), t('lessonCosts'), t('lessonWicked')]
      : [t('lessonCandidates'), t('lessonCorner'), `${t('bestPossible', { count: par })}. ${t('lessonBest')}`];
  return (
    <div class="lesson">
      <h2>{t('lessonTitle')}</h2>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

function verdict({ status, missed, hints, par }: HangmanAnswer): string {
  const isWon = status === 'won';
  const sentences = [
    isWon && missed.length > 0 && t('resultMisses', { count: missed.length }),
    isWon && hints.length > 0 && t('resultHints', { count: hints.length }),
    isWon && missed.length + hints.length === 0 && t('resultFlawless'),
    par !== undefined && `${t('bestPossible', { count: par })}.`,
    isWon && missed.length === par && t('resultAtBest'),
  ];
  return sentences.filter(Boolean).join(' ');
}

function announce({ guesses, missed, hints, pattern, length, chancesLeft, candidates }: HangmanAnswer): string {
  const guess = guesses.at(-1);
  const lead = guess
    ? t(hints.includes(guess) ? 'saidHint' : missed.includes(guess) ? 'saidMiss' : 'saidHit', { guess })
    : t('saidLength', { count: length });
  const wordsLeft = candidates ? ` ${t('wordsLeft', { count: candidates.length })}.` : '';
  return `${lead} ${spoken(pattern)}. ${t('saidChances', { count: chancesLeft })}${wordsLeft}`;
}
