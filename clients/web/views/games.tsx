// The player's own screen: their games, their statistics, and who they are.
import type { VNode } from 'preact';
import { boardOf } from '../modes';
import { addressOf } from '../store/address';
import { read } from '../store/loader';
import { progressQuery } from '../store/needs';
import { gamesInProgress, type KnownGame, knownGames, languageOf } from '../store/progress';
import { isPuzzle } from '../store/state';
import { t } from '../text';
import { titleOf } from './mode-wording';
import { Screen } from './parts';
import { ThisPlayer } from './player';
import type { Props } from './props';
import { Statistics } from './statistics';

const FINISHED_SHOWN = 8;

export function Games(props: Props): VNode {
  const { state, events } = props;
  const finished = knownGames(state).filter(({ status }) => status !== 'playing');
  return (
    <Screen title={t('myGames')}>
      <section class="card">
        <h3>{t('gamesInProgress')}</h3>
        <GameList {...props} games={gamesInProgress(state)} />
        <button type="button" class="primary" onClick={events.newGame}>
          {t('gamesNew')}
        </button>
      </section>
      <Statistics {...props} />
      {finished.length > 0 && (
        <section class="card">
          <h3>{t('gamesFinished')}</h3>
          <GameList {...props} games={finished.slice(0, FINISHED_SHOWN)} />
        </section>
      )}
      <ThisPlayer {...props} />
    </Screen>
  );
}

function GameList({ games, ...props }: Props & { games: readonly KnownGame[] }): VNode {
  if (games.length === 0) return <p class="note">{t('gamesNone')}</p>;
  return (
    <ul class="rows">
      {games.map((known) => (
        <GameRow key={known.id} {...props} known={known} />
      ))}
    </ul>
  );
}

/** A row shows no letter of a daily, a challenge or a quiz, which the next person at the device may want to play. */
function GameRow({ state, known }: Props & { known: KnownGame }): VNode {
  const { id, status, saved } = known;
  const game = read(state, progressQuery(known))?.value ?? saved?.game;
  const { waiting = [], unplayed = [] } = saved ?? {};
  const notes = [
    status === 'playing' ? game && t('gamesMoves', { count: game.turn }) : t(status),
    waiting.length > 0 && t('gamesWaiting', { count: waiting.length }),
    unplayed.length > 0 && t('gamesNotPlayed', { count: unplayed.length }),
    saved?.onDevice && t('gamesOnDevice'),
  ];
  return (
    <li>
      {/* A game's ID opens it even after its daily has closed, or its list has gone. */}
      <a href={saved?.address ?? addressOf({ kind: 'game', id })}>
        <b>{titleOf(game ?? { ...known, language: languageOf(state, known.list) })}</b>
        <code translate={false} dir="auto">
          {game && !isPuzzle(game) && (game.spelling ?? game.word ?? boardOf(game).progress?.(game))}
        </code>
        <span class="note">{notes.filter(Boolean).join(' · ')}</span>
      </a>
    </li>
  );
}
