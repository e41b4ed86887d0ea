import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MODE_NAMES, MODES } from '../modes';
import { addressOf } from '../store/address';
import { isOver } from '../store/moves';
import { choiceOf, gameAt, onBoard, shownMode, todaysDaily } from '../store/state';
import { describeList, LEVELS, listName } from '../wording';
import { announcement } from './announcement';
import { Challenges, Invitation } from './challenges';
import { Choose } from './choose';
import { GameScreen } from './game';
import { Games } from './games';
import { titleOf } from './mode-wording';
import { useTopOfPage } from './parts';
import { PlayerLink } from './player';
import type { Props } from './props';

export function App(props: Props): VNode {
  const { state } = props;
  const { place } = state.visit;
  const game = onBoard(state)?.game;
  useLayoutEffect(() => {
    // The title tells games apart in the browser's tabs and history.
    document.title = game ? `${titleOf(game)} · wickedwords` : 'wickedwords';
  });
  return (
    <>
      <header>
        <h1 translate={false}>
          <a href="#home">
            wicked<span>words</span>
          </a>
        </h1>
        <a href="#games" aria-current={place.kind === 'games' && 'page'}>
          My games
        </a>
        <a href="#challenges" aria-current={place.kind === 'challenges' && 'page'}>
          Challenge
        </a>
      </header>
      {screenOf(props)}
      <p class="unseen" role="status">
        {game && announcement(game)}
      </p>
    </>
  );
}

function screenOf(props: Props): VNode {
  const { place, isInvited } = props.state.visit;
  if (isInvited) return <Invitation {...props} />;
  if (place.kind === 'choose') return <Choose {...props} />;
  if (place.kind === 'games') return <Games {...props} />;
  if (place.kind === 'challenges') return <Challenges {...props} />;
  if (place.kind === 'player') return <PlayerLink {...props} id={place.id} />;
  return (
    <>
      <Menu {...props} />
      <GameScreen key={addressOf(place)} {...props} />
    </>
  );
}

function Menu({ state, events }: Props): VNode {
  useTopOfPage();
  const { list, level } = choiceOf(state);
  const daily = todaysDaily(state);
  const dailyGame = gameAt(daily, state.saved);
  return (
    <nav aria-label="Games to play">
      <div class="tabs">
        {MODE_NAMES.map((mode) => (
          <button
            key={mode}
            type="button"
            aria-current={mode === shownMode(state)}
            onClick={() => events.switchMode(mode)}
          >
            {MODES[mode].name}
          </button>
        ))}
      </div>
      <a class="chip" href="#choose">
        <span aria-hidden="true">{describeList(list).picture ?? '📝'}</span>
        <span class="unseen">Choose a game:</span>
        <span class="clipped">
          {listName(list)}
          {level && ` · ${LEVELS[level]}`}
        </span>
        <span aria-hidden="true">▾</span>
      </a>
      <button
        type="button"
        class="chip daily"
        aria-current={addressOf(daily) === addressOf(state.visit.place)}
        onClick={events.openDaily}
      >
        <span aria-hidden="true">{dailyGame && isOver(dailyGame) ? '✓' : '☀'}</span>
        <span>
          Daily <span class="roomy">{MODES[daily.mode].name}</span>
        </span>
      </button>
    </nav>
  );
}
