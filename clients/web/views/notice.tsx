// What went wrong on the board, and what the player can do about it. It lies over the picture, so it moves nothing.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Move } from '../../http';
import { isolated, listed, Sentence } from '../boards/sentence';
import { type Choice, DEFAULT_LIST } from '../store/choice';
import { type Failure, isRetryable, isUnreachable } from '../store/failure';
import { guessOf, type SavedGame } from '../store/moves';
import { languageOf } from '../store/progress';
import { onBoard, shownMode } from '../store/state';
import { t } from '../text';
import { causeOf, listName } from '../wording';
import { whyNotPlayable } from './mode-wording';
import type { Props } from './props';
import { RoundRefused } from './rooms/entrances';

/** A move that has had no answer for this long is said to be waiting. */
const PATIENCE_MS = 2000;

type Refusal = SavedGame['unplayed'][number];

export function Notice(props: Props): VNode {
  const { failure } = props.state.visit;
  const { unplayed = [], waiting = [] } = onBoard(props.state) ?? {};
  const isSlow = useIsSlow(waiting[0]?.turn);
  const refusals = unplayed.filter((refusal) => !isStrayMark(refusal));
  return (
    <div class="notice" role="alert">
      {[...new Set(refusals.map(whyRefused))].map((cause) => {
        const moves = refusals.filter((refusal) => whyRefused(refusal) === cause).map(({ move }) => move);
        return <Message key={cause} sentences={[t('noticeNotPlayed', { moves: namesOf(moves) }), cause]} />;
      })}
      {failure ? (
        <Recovery {...props} failure={failure} />
      ) : (
        isSlow && <Waiting cause={t('noticeSlow')} moves={waiting} />
      )}
    </div>
  );
}

function useIsSlow(waitingTurn: number | undefined): boolean {
  const [slowTurn, setSlowTurn] = useState<number>();
  useEffect(() => {
    setSlowTurn(undefined);
    const timer = setTimeout(() => setSlowTurn(waitingTurn), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [waitingTurn]);
  return waitingTurn !== undefined && slowTurn === waitingTurn;
}

/** A vowel mark or a dot that has no key is typed along with its letter, so its refusal is no news to the player. */
function isStrayMark({ move, why }: Refusal): boolean {
  return why.code === 'invalid_guess' && /^\p{M}$/u.test(guessOf(move) ?? '');
}

function whyRefused({ move, why }: Refusal): string {
  if (why.code === 'no_hint') return `${t('hintNotOnLast')}.`;
  if (why.code !== 'invalid_guess') return causeOf(why);
  return t([...(guessOf(move) ?? '')].length > 1 ? 'noticeBadWord' : 'noticeBadLetter');
}

function namesOf(moves: readonly Move[]): string {
  const nameOf = (move: Move): string =>
    move.kind === 'guess' ? isolated(move.guess) : t(move.kind === 'hint' ? 'noticeHint' : 'noticeGivingUp');
  return listed(moves.map(nameOf));
}

function Message({ sentences }: { sentences: readonly string[] }): VNode {
  return (
    <p>
      <Sentence text={sentences.join(' ')} />
    </p>
  );
}

function Waiting({ cause, moves }: { cause: string; moves: readonly Move[] }): VNode {
  return <Message sentences={moves.length > 0 ? [cause, t('noticeWaiting', { moves: namesOf(moves) })] : [cause]} />;
}

interface FailureProps extends Props {
  readonly failure: Failure;
}

function Recovery(props: FailureProps): VNode {
  const { state, events, failure } = props;
  const { place } = state.visit;
  if (isRetryable(failure)) return <TryAgain {...props} />;

  if (place.kind === 'round') return <RoundRefused {...props} room={place.room} />;
  if (failure.code === 'no_word_of_length' || failure.code === 'unknown_list') {
    if (place.kind === 'start') return <OtherWords {...props} wanted={place.choice} />;
    if (place.kind === 'daily') return <OtherWords {...props} wanted={place} />;
  }
  return (
    <>
      <Message sentences={[causeOf(failure)]} />
      {place.kind === 'daily' && place.date !== state.today ? (
        <button type="button" class="primary" onClick={() => events.go({ ...place, date: state.today })}>
          {t('boardPlayToday')}
        </button>
      ) : (
        <button type="button" class="primary" onClick={events.newGame}>
          {t('gamesNew')}
        </button>
      )}
    </>
  );
}

function TryAgain({ state, events, failure }: FailureProps): VNode {
  const { place } = state.visit;
  const saved = onBoard(state);
  const onDevice = place.kind === 'start' ? place.onDevice : saved?.onDevice;
  return (
    <>
      <Waiting cause={onDevice ? t('noticeNoDeviceGame') : causeOf(failure)} moves={saved?.waiting ?? []} />
      <div class="actions">
        <button type="button" class="primary" onClick={events.retry}>
          {t('tryAgain')}
        </button>
        {isUnreachable(failure) && !onDevice && (
          <button type="button" onClick={() => events.playOnDevice(shownMode(state))}>
            {t('noticePlayOnDevice')}
          </button>
        )}
      </div>
    </>
  );
}

function OtherWords({
  state,
  events,
  failure,
  wanted: { mode, list, length },
}: FailureProps & { wanted: Choice }): VNode {
  function playUsual(): void {
    events.choose({ mode, list: DEFAULT_LIST, length: undefined });
    events.newGame();
  }

  return (
    <>
      <p>
        {failure.code === 'unknown_list'
          ? causeOf(failure)
          : whyNotPlayable(mode, listName(list, languageOf(state, list)), length)}
      </p>
      <div class="actions">
        <a class="button primary" href="#choose">
          {t('noticeOtherWords')}
        </a>
        <button type="button" onClick={playUsual}>
          {t('noticeUsualWords')}
        </button>
      </div>
    </>
  );
}
