// What went wrong on the board, and what the player can do about it. It lies over the picture, so it moves nothing.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Move, RefusedMove } from '../../http';
import { choose, currentChoice, newGame, playOnDevice } from '../choose/choice';
import type { LiveGame } from '../games/live-games';
import { MODES } from '../modes';
import { guessOf } from '../modes/board';
import { whyNotPlayable } from '../modes/titles';
import {
  type Choice,
  DEFAULT_LIST,
  type Failure,
  type GameRoute,
  go,
  isRetryable,
  isUnreachable,
  retryAfter,
  today,
} from '../platform';
import { t } from '../text';
import { Button, causeOf, isolated, Link, listed, Paragraph, Redirect } from '../ui';

/** A move that has had no answer for this long is said to be waiting. */
const PATIENCE_MS = 2000;
/** A game may take longer to open, since the backend may be cold. */
const OPENING_PATIENCE_MS = 5000;
/** A refusal stays until the player has had this long to read it, and then moves again. */
const READING_MS = 3000;

export function Notice({ live, route }: { live: LiveGame; route: GameRoute }): VNode {
  const { waiting, refused } = live.view.value;
  const failure = live.failure.value;
  const isSlow = useIsSlow(JSON.stringify(waiting[0]), PATIENCE_MS);
  const refusedAt = useMemo(Date.now, [refused]);
  // A plain effect would run a frame later, and could clear the new move's own refusal unseen.
  useLayoutEffect(() => {
    if (waiting.length > 0 && refused.length > 0 && Date.now() > refusedAt + READING_MS) live.session.clearRefused();
  }, [waiting.length > 0]);

  const refusals = refused.filter((refusal) => !isStrayMark(refusal));
  const news = `${failure?.code} ${isSlow} ${waiting.length}`;
  const [closedAt, setClosedAt] = useState<string>();
  if (refusals.length === 0 && (news === closedAt || (!failure && !isSlow))) return <div class="notice" role="alert" />;

  /** The notice comes back when it has something else to say. */
  function close(): void {
    setClosedAt(news);
    live.session.clearRefused();
  }

  return (
    <div class="notice" role="alert">
      <button type="button" class="close" aria-label={t('noticeClose')} onClick={close}>
        ✕
      </button>
      {[...new Set(refusals.map(whyRefused))].map((cause) => {
        const moves = refusals.filter((refusal) => whyRefused(refusal) === cause).map(({ move }) => move);
        return <Paragraph key={cause} text={`${t('noticeNotPlayed', { moves: namesOf(moves) })} ${cause}`} />;
      })}
      {failure && <Recovery route={route} failure={failure} live={live} />}
      {!failure && isSlow && <TryAgain route={route} live={live} />}
    </div>
  );
}

export function OpeningNotice({ route, failure }: { route: GameRoute; failure?: Failure }): VNode {
  const isSlow = useIsSlow('opening', OPENING_PATIENCE_MS);
  return (
    <div class="notice" role="alert">
      {failure ? <Recovery route={route} failure={failure} /> : isSlow && <TryAgain route={route} />}
    </div>
  );
}

/** Says whether the same thing has been awaited for this long. */
function useIsSlow(awaited: string | undefined, patienceMs: number): boolean {
  const [slow, setSlow] = useState<string>();
  useEffect(() => {
    setSlow(undefined);
    const timer = setTimeout(() => setSlow(awaited), patienceMs);
    return () => clearTimeout(timer);
  }, [awaited]);
  return awaited !== undefined && slow === awaited;
}

/** A vowel mark or a dot that has no key is typed along with its letter, so its refusal is no news to the player. */
function isStrayMark({ move, error }: RefusedMove): boolean {
  return error.code === 'invalid_guess' && /^\p{M}$/u.test(guessOf(move) ?? '');
}

function whyRefused({ move, error }: RefusedMove): string {
  // The failure that stands beside this says why the game was not found.
  if (error.code === 'game_not_found') return '';
  if (error.code === 'no_hint') return `${t('hintNotOnLast')}.`;
  if (error.code !== 'invalid_guess') return causeOf(error);
  return t([...(guessOf(move) ?? '')].length > 1 ? 'noticeBadWord' : 'noticeBadLetter');
}

function namesOf(moves: readonly Move[]): string {
  const nameOf = (move: Move): string =>
    move.kind === 'guess' ? isolated(move.guess) : t(move.kind === 'hint' ? 'noticeHint' : 'noticeGivingUp');
  return listed(moves.map(nameOf));
}

interface RecoveryProps {
  readonly route: GameRoute;
  readonly failure: Failure;
  /** There is none if the game could not be opened. */
  readonly live?: LiveGame;
}

function Recovery({ route, failure, live }: RecoveryProps): VNode {
  if (isRetryable(failure)) return <TryAgain route={route} failure={failure} live={live} />;
  // The room's own screen says whether it is gone or must be joined.
  if (route.kind === 'round') return <Redirect to={{ kind: 'room', id: route.room }} />;
  const wanted = choiceAt(route);
  if (wanted && (failure.code === 'no_word_of_length' || failure.code === 'unknown_list')) {
    return <OtherWords failure={failure} wanted={wanted} />;
  }
  return (
    <>
      <Paragraph text={causeOf(failure)} />
      {route.kind === 'daily' && route.date !== today.value ? (
        <Button
          primary
          label={t('boardPlayToday')}
          onClick={() => go({ ...route, date: today.value, game: undefined })}
        />
      ) : (
        <Button primary label={t('gamesNew')} onClick={newGame} />
      )}
    </>
  );
}

function choiceAt(route: GameRoute): Choice | undefined {
  const choice = route.kind === 'start' ? route.choice : route.kind === 'daily' ? route : undefined;
  return choice && Object.hasOwn(MODES, choice.mode) ? choice : undefined;
}

/** With no failure, the call is only slow, and is still on its way. */
function TryAgain({ route, failure, live }: Omit<RecoveryProps, 'failure'> & { failure?: Failure }): VNode {
  const { mode } = live?.session.state ?? choiceAt(route) ?? currentChoice();
  const moves = live?.view.value.waiting ?? [];
  const waiting = moves.length > 0 ? [t('noticeWaiting', { moves: namesOf(moves) })] : [];
  return (
    <>
      <Paragraph text={[failure ? causeOf(failure) : t('noticeSlow'), ...waiting].join(' ')} />
      <div class="actions">
        {failure && <Button primary label={t('tryAgain')} onClick={() => retryAfter(failure)} />}
        {(!failure || isUnreachable(failure)) && !live?.onDevice && (
          <Button label={t('noticePlayOnDevice')} onClick={() => playOnDevice(mode)} />
        )}
      </div>
    </>
  );
}

function OtherWords({ failure, wanted: { mode, list, length } }: { failure: Failure; wanted: Choice }): VNode {
  function playUsual(): void {
    choose({ mode, list: DEFAULT_LIST, length: undefined });
    newGame();
  }

  return (
    <>
      <p>{failure.code === 'unknown_list' ? causeOf(failure) : whyNotPlayable(mode, list, length)}</p>
      <div class="actions">
        <Link primary label={t('noticeOtherWords')} to={{ kind: 'choose' }} />
        <Button label={t('noticeUsualWords')} onClick={playUsual} />
      </div>
    </>
  );
}
