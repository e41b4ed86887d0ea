// What went wrong on the board, and what the player can do about it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MODE_NAMES, MODES } from '../modes';
import { type Choice, DEFAULT_LIST } from '../store/choice';
import type { Failure } from '../store/failure';
import { onBoard } from '../store/state';
import { causeOf, counted, isRetryable, isUnreachable, listName, moveName } from '../wording';
import { whyNotPlayable } from './mode-wording';
import type { Props } from './props';

export function Notice(props: Props): VNode {
  const { failure } = props.state.visit;
  const unplayed = onBoard(props.state)?.unplayed ?? [];
  const notice = useRef<HTMLDivElement>(null);
  // The notice stands under the controls, so that it covers nothing. On a short screen it must be scrolled into view.
  useLayoutEffect(() => {
    if (failure || unplayed.length > 0) notice.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [failure?.code, unplayed.length]);
  return (
    <div ref={notice} class="notice" role="alert">
      {[...new Set(unplayed.map(({ why }) => causeOf(why)))].map((cause) => {
        const moves = unplayed.filter(({ why }) => causeOf(why) === cause).map(({ move }) => moveName(move));
        return (
          <p key={cause}>
            <bdi translate={false}>{moves.join(', ')}</bdi> {moves.length > 1 ? 'were' : 'was'} not played. {cause}
          </p>
        );
      })}
      {failure && <Recovery {...props} failure={failure} />}
    </div>
  );
}

interface FailureProps extends Props {
  readonly failure: Failure;
}

function Recovery(props: FailureProps): VNode {
  const { state, events, failure } = props;
  const { place } = state.visit;
  if (isRetryable(failure)) return <TryAgain {...props} />;

  if (failure.code === 'no_word_of_length' || failure.code === 'unknown_list') {
    if (place.kind === 'start') return <OtherWords {...props} wanted={place.choice} />;
    if (place.kind === 'daily') return <OtherWords {...props} wanted={place} />;
  }
  return (
    <>
      <p>{causeOf(failure)}</p>
      {place.kind === 'daily' && place.date !== state.today ? (
        <button type="button" class="primary" onClick={() => events.go({ ...place, date: state.today })}>
          Play today’s
        </button>
      ) : (
        <button type="button" class="primary" onClick={events.newGame}>
          New game
        </button>
      )}
    </>
  );
}

function TryAgain({ state, events, failure }: FailureProps): VNode {
  const { place } = state.visit;
  const saved = onBoard(state);
  const waiting = saved?.waiting.length ?? 0;
  const onDevice = place.kind === 'start' ? place.onDevice : saved?.onDevice;
  return (
    <>
      <p>
        {onDevice ? failure.message : causeOf(failure)}
        {waiting > 0 && ` ${counted(waiting, 'move is', 'moves are')} saved here, waiting to be sent.`}
      </p>
      <button type="button" class="primary" onClick={events.retry}>
        Try again
      </button>
      {isUnreachable(failure) && !onDevice && (
        <fieldset class="actions">
          <legend>Or play on this device meanwhile, in English</legend>
          {MODE_NAMES.map((mode) => (
            <button key={mode} type="button" onClick={() => events.playOnDevice(mode)}>
              {MODES[mode].name}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

function OtherWords({ events, failure, wanted: { mode, list, length } }: FailureProps & { wanted: Choice }): VNode {
  function playUsual(): void {
    events.choose({ mode, list: DEFAULT_LIST, length: undefined });
    events.newGame();
  }

  return (
    <>
      <p>
        {failure.code === 'unknown_list'
          ? `${listName(list)}: ${causeOf(failure)}`
          : whyNotPlayable(mode, list, length)}
      </p>
      <div class="actions">
        <a class="button primary" href="#choose">
          Choose other words
        </a>
        <button type="button" onClick={playUsual}>
          Play everyday English
        </button>
      </div>
    </>
  );
}
