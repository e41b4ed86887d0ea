// What went wrong on the board, and what the player can do about it. It lies over the picture, so it moves nothing.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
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
  retryAll,
  today,
} from '../platform';
import { RoundRefused } from '../rooms/entrances';
import { t } from '../text';
import { Button, causeOf, isolated, Link, listed, Sentence } from '../ui';

/** A move that has had no answer for this long is said to be waiting. */
const PATIENCE_MS = 2000;
/** A refusal stays until the player has had this long to read it, and then moves again. */
const READING_MS = 3000;

export function Notice({ live, route }: { live: LiveGame; route: GameRoute }): VNode {
  const { waiting, refused } = live.view.value;
  const failure = live.failure.value;
  const isSlow = useIsSlow(waiting[0]);
  const refusedAt = useMemo(Date.now, [refused]);
  useEffect(() => {
    if (waiting.length > 0 && refused.length > 0 && Date.now() > refusedAt + READING_MS) live.session.clearRefused();
  }, [waiting.length > 0]);

  const refusals = refused.filter((refusal) => !isStrayMark(refusal));
  return (
    <div class="notice" role="alert">
      {[...new Set(refusals.map(whyRefused))].map((cause) => {
        const moves = refusals.filter((refusal) => whyRefused(refusal) === cause).map(({ move }) => move);
        return <Message key={cause} sentences={[t('noticeNotPlayed', { moves: namesOf(moves) }), cause]} />;
      })}
      {failure && <Recovery route={route} failure={failure} live={live} />}
      {!failure && isSlow && <Waiting cause={t('noticeSlow')} moves={waiting} />}
    </div>
  );
}

function useIsSlow(oldest: Move | undefined): boolean {
  const name = JSON.stringify(oldest);
  const [slow, setSlow] = useState<string>();
  useEffect(() => {
    setSlow(undefined);
    const timer = setTimeout(() => setSlow(name), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return oldest !== undefined && slow === name;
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

function Message({ sentences }: { sentences: readonly string[] }): VNode {
  return (
    <p>
      <Sentence text={sentences.join(' ')} />
    </p>
  );
}

function Waiting({ cause, moves = [] }: { cause: string; moves?: readonly Move[] }): VNode {
  return <Message sentences={moves.length > 0 ? [cause, t('noticeWaiting', { moves: namesOf(moves) })] : [cause]} />;
}

interface RecoveryProps {
  readonly route: GameRoute;
  readonly failure: Failure;
  /** There is none if the game could not be opened. */
  readonly live?: LiveGame;
}

export function Recovery({ route, failure, live }: RecoveryProps): VNode {
  if (isRetryable(failure)) return <TryAgain route={route} failure={failure} live={live} />;
  if (route.kind === 'round') return <RoundRefused room={route.room} />;
  const wanted = choiceAt(route);
  if (wanted && (failure.code === 'no_word_of_length' || failure.code === 'unknown_list')) {
    return <OtherWords failure={failure} wanted={wanted} />;
  }
  return (
    <>
      <Message sentences={[causeOf(failure)]} />
      {route.kind === 'daily' && route.date !== today.value ? (
        <Button primary label={t('boardPlayToday')} onClick={() => go({ ...route, date: today.value })} />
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

function TryAgain({ route, failure, live }: RecoveryProps): VNode {
  const hasNoDevice = failure.code === 'no_device';
  const { mode } = live?.session.state ?? choiceAt(route) ?? currentChoice();
  return (
    <>
      <Waiting cause={hasNoDevice ? t('noticeNoDeviceGame') : causeOf(failure)} moves={live?.view.value.waiting} />
      <div class="actions">
        {/* A browser remembers that an import failed, and the cause may be a newer release, so only a reload helps. */}
        <Button primary label={t('tryAgain')} onClick={hasNoDevice ? () => location.reload() : retryAll} />
        {isUnreachable(failure) && !live?.onDevice && (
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
