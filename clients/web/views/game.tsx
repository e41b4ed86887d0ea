import type { VNode } from 'preact';
import type { GameAnswer } from '../../http';
import type { BoardProps } from '../boards/board';
import { Confetti } from '../boards/confetti';
import { isGivingUp } from '../boards/controls';
import { boardOf } from '../modes';
import { placeOf } from '../store/address';
import { read } from '../store/loader';
import { isOver } from '../store/moves';
import { resultsQuery, reviewQuery } from '../store/queries';
import { onBoard } from '../store/state';
import { t } from '../text';
import { titleOf } from './mode-wording';
import { Notice } from './notice';
import { useTopOfPage } from './parts';
import type { Props } from './props';
import { Everyone, Result } from './result';
import { ReviewStory } from './review';
import { League } from './rooms/entrances';

/** The frame around any mode's board. While a game is played, it is one screen that does not scroll. */
export function GameScreen(props: Props): VNode {
  const { state, events } = props;
  const { failure } = state.visit;
  useTopOfPage();
  const saved = onBoard(state);
  const game = saved?.game;
  if (!game) {
    return (
      <main class="game still">
        <section class="board empty" aria-label={t('boardLabel')} aria-busy={!failure}>
          {!failure && <p class="note">{t('boardLoading')}</p>}
          <Notice {...props} />
        </section>
      </main>
    );
  }

  const { Puzzle, Aside } = boardOf(game);
  const isPlaying = game.status === 'playing';
  const boardProps: BoardProps<GameAnswer> = {
    game,
    saved,
    play: events.play,
    isNewcomer: !state.saved.games.some((other) => other.game?.mode === game.mode && isOver(other)),
    isAlphabetical: Boolean(state.saved.isAlphabetical),
    setAlphabetical: events.setAlphabetical,
  };
  const results = read(state, resultsQuery(state));
  const review = read(state, reviewQuery(state));
  return (
    <main class={isPlaying ? 'game still' : 'game'}>
      <section class={`board ${game.status} ${isGivingUp(saved) ? 'stopped' : ''}`} aria-label={t('boardLabel')}>
        <h2 class="unseen">{titleOf(game)}</h2>
        {saved.onDevice && <p class="banner">{t('boardOnDevice')}</p>}
        {game.daily && game.daily < state.today && (
          <p class="banner">
            {t('boardNewerDaily')}
            <button type="button" onClick={() => events.go(placeOf({ ...game, daily: state.today }))}>
              {t('boardPlayToday')}
            </button>
          </p>
        )}
        <Puzzle {...boardProps} />
        {!isPlaying && <Result {...props} game={game} />}
        <Notice {...props} />
        {game.status === 'won' && <Confetti />}
      </section>
      <div class="insights" tabIndex={isPlaying ? 0 : undefined}>
        <League {...props} />
        {results && <Everyone game={game} results={results} onRetry={events.retry} />}
        {review && <ReviewStory review={review} onRetry={events.retry} />}
        <Aside {...boardProps} />
      </div>
    </main>
  );
}
