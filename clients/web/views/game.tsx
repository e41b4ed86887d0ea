import type { VNode } from 'preact';
import type { GameAnswer } from '../../http';
import { boardOf, MODES } from '../modes';
import { placeOf } from '../store/address';
import { read } from '../store/loader';
import type { SavedGame } from '../store/moves';
import { resultsQuery, reviewQuery } from '../store/queries';
import { onBoard } from '../store/state';
import { titleOf } from './mode-wording';
import { Notice } from './notice';
import { Meaning } from './parts';
import type { Props } from './props';
import { Everyone, Result } from './result';
import { ReviewChart } from './review';

function aboutGame({ mode, challenge }: GameAnswer, { onDevice }: SavedGame): string {
  if (onDevice) return 'Played on this device, with its own words, and not counted in your statistics.';
  return challenge ? 'Somebody has set this one for you.' : MODES[mode].about;
}

/** The frame around any mode's board: its title, its clue, its result and what went wrong. */
export function GameScreen(props: Props): VNode {
  const { state, events } = props;
  const { failure } = state.visit;
  const saved = onBoard(state);
  const game = saved?.game;
  if (!game) {
    return (
      <main>
        <section class="card board empty" aria-label="Game" aria-busy={!failure}>
          {!failure && <p class="note">Shuffling the words…</p>}
          <Notice {...props} />
        </section>
      </main>
    );
  }

  const { Intro, Puzzle, Aside } = boardOf(game);
  const boardProps = { game, saved, play: events.play };
  const results = read(state, resultsQuery(state));
  const review = read(state, reviewQuery(state));
  return (
    <main>
      {Intro && game.status === 'playing' && <Intro games={state.saved.games} />}
      <section class="card board" aria-label="Game">
        {game.daily && game.daily < state.today && (
          <p class="banner">
            There is a newer daily.
            <button type="button" onClick={() => events.go(placeOf({ ...game, daily: state.today }))}>
              Play today’s
            </button>
          </p>
        )}
        <hgroup>
          <h2>{titleOf(game)}</h2>
          <p class="note">{aboutGame(game, saved)}</p>
        </hgroup>
        {game.clue && game.status === 'playing' && (
          <p class="clue">
            Clue: <Meaning text={game.clue} />
          </p>
        )}
        <Puzzle {...boardProps} />
        {game.status !== 'playing' && <Result {...props} game={game} />}
        <Notice {...props} />
      </section>
      <div class="insights">
        {results && <Everyone game={game} results={results} onRetry={events.retry} />}
        {review && <ReviewChart review={review} onRetry={events.retry} />}
        {Aside && <Aside {...boardProps} />}
      </div>
    </main>
  );
}
