// The player's own screen: their games, their statistics, and who they are.
import type { VNode } from 'preact';
import type { PlayerAnswer } from '../../http';
import { boardOf, MODE_NAMES, MODES } from '../modes';
import { addressOf, placeOf } from '../store/address';
import { oldStreakOn } from '../store/daily';
import { read } from '../store/loader';
import { isInProgress, type SavedGame } from '../store/moves';
import { statisticsQuery } from '../store/queries';
import type { State } from '../store/state';
import { counted, listName } from '../wording';
import { linkTo } from './link';
import { titleOf } from './mode-wording';
import { Copyable, FailureNotice, Screen } from './parts';
import { NewPlayer } from './player';
import type { Props } from './props';

interface Row {
  readonly address: string;
  readonly title: string;
  readonly isOver: boolean;
  readonly letters?: string;
  readonly note: string;
}

const FINISHED_SHOWN = 8;

export function Games({ state, events }: Props): VNode {
  const statistics = read(state, statisticsQuery(state));
  const { player } = state.saved;
  const rows = rowsOf(state.saved.games, statistics?.value?.games);
  const finished = rows.filter(({ isOver }) => isOver).slice(0, FINISHED_SHOWN);
  return (
    <Screen title="My games">
      <section class="card">
        <h3>In progress</h3>
        <GameList rows={rows.filter(({ isOver }) => !isOver)} />
        <button type="button" class="primary" onClick={events.newGame}>
          New game
        </button>
      </section>
      <section class="card">
        <h3>Statistics</h3>
        <Statistics state={state} />
        <FailureNotice failure={statistics?.failure} onRetry={events.retry} />
      </section>
      {finished.length > 0 && (
        <section class="card">
          <h3>Finished</h3>
          <GameList rows={finished} />
        </section>
      )}
      <section class="card">
        <h3>This player</h3>
        {player && (
          <>
            <p class="note">Open this link on another device to carry on there. Whoever has it can play as you.</p>
            <Copyable text={linkTo({ kind: 'player', id: player })} label="Copy link" />
          </>
        )}
        <NewPlayer state={state} events={events} />
      </section>
    </Screen>
  );
}

/** Lists the games that this browser knows, and then those that the player began on other devices. */
function rowsOf(saved: readonly SavedGame[], listed: PlayerAnswer['games'] = []): Row[] {
  const here = saved.filter((known) => known.game || isInProgress(known));
  const elsewhere = listed.filter(({ id }) => !here.some((known) => known.id === id));
  return [
    ...here.map((known) => rowOf(known, listed.find(({ id }) => id === known.id)?.status)),
    ...elsewhere.map((game) => ({
      address: addressOf(placeOf(game)),
      title: titleOf(game),
      isOver: game.status !== 'playing',
      note: game.status === 'playing' ? 'begun elsewhere' : game.status,
    })),
  ];
}

function rowOf({ address, game, waiting, unplayed, onDevice }: SavedGame, listedStatus = 'playing'): Row {
  const status = game && game.status !== 'playing' ? game.status : listedStatus;
  const notes = [
    status === 'playing' ? game && counted(game.turn, 'move') : status,
    waiting.length > 0 && `${waiting.length} waiting`,
    unplayed.length > 0 && `${unplayed.length} not played`,
    onDevice && 'on this device',
  ];
  return {
    address,
    title: game ? titleOf(game) : 'Your earlier game',
    isOver: status !== 'playing',
    letters: game?.word ?? (game && boardOf(game).progress?.(game)),
    note: notes.filter(Boolean).join(', '),
  };
}

function GameList({ rows }: { rows: readonly Row[] }): VNode {
  if (rows.length === 0) return <p class="note">None just now.</p>;
  return (
    <ul class="rows">
      {rows.map(({ address, title, letters, note }) => (
        <li key={address}>
          <a href={address}>
            <b>{title}</b>
            <code translate={false} dir="auto">
              {letters}
            </code>
            <span class="note">{note}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Statistics({ state }: { state: State }): VNode {
  const statistics = read(state, statisticsQuery(state));
  const { modes = {}, streaks = [] }: Partial<PlayerAnswer> = statistics?.value ?? {};
  const played = MODE_NAMES.flatMap((mode) => (modes[mode]?.played ? { mode, ...modes[mode] } : []));
  const oldStreak = oldStreakOn(state.today, state.saved.oldStreak);
  const isKnown = !statistics || statistics.value;
  return (
    <>
      {isKnown && played.length === 0 && <p class="note">Finish a game, and it is counted here.</p>}
      <dl class="figures">
        {played.map(({ mode, played, won }) => (
          <Figure
            key={mode}
            name={MODES[mode].name}
            figure={`${Math.round((100 * won) / played)}%`}
            note={`${won} won of ${played}`}
          />
        ))}
        {streaks.map(({ mode, list, current, best }) => (
          <Figure
            key={mode + list}
            name="Daily streak"
            figure={counted(current, 'day')}
            note={`${MODES[mode].name}, ${listName(list)}. Best: ${best}`}
          />
        ))}
        {oldStreak > 0 && (
          <Figure name="Daily streak" figure={counted(oldStreak, 'day')} note="Counted on this device" />
        )}
      </dl>
    </>
  );
}

function Figure({ name, figure, note }: Record<'name' | 'figure' | 'note', string>): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd class="tally">
        <b>{figure}</b>
      </dd>
      <dd class="note">{note}</dd>
    </div>
  );
}
