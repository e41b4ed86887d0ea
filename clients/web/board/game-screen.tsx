// The frame around any mode's board. While a game is played, it is one screen that does not scroll.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameAnswer, Move } from '../../http';
import { isInProgress, savedGames } from '../games/copies';
import type { LiveGame } from '../games/live-games';
import { boardOf } from '../modes';
import { type BoardProps, isGivingUp } from '../modes/board';
import { titleOf } from '../modes/titles';
import {
  DOUBLE_PRESS_MS,
  type GameRoute,
  go,
  onTrigger,
  replaceAddress,
  routeOfGame,
  today,
  useLoad,
} from '../platform';
import { usePlayer } from '../players/identity';
import { currentProfile } from '../players/tab';
import { LeagueOfDaily } from '../rooms/entrances';
import { LOCALE, t } from '../text';
import { Button, languageName, useTopOfPage } from '../ui';
import { Confetti } from './confetti';
import { Everyone } from './everyone';
import { Notice, OpeningNotice } from './notice';
import { openGame } from './open-game';
import { Result } from './result';
import { Review } from './review';

/** The header and the announcements follow this. */
export const gameOnBoard = signal<LiveGame | undefined>(undefined);

export function GameScreen({ route }: { route: GameRoute }): VNode {
  const profile = currentProfile();
  // Once a game is open, its session keeps it fresh.
  const { value: live, failure } = useLoad(
    () => openGame(profile, route),
    [],
    () => false,
  );
  if (live) return <OpenGame live={live} route={route} />;
  return (
    <main class="game still">
      <section class="board empty" aria-label={t('boardLabel')} aria-busy={!failure}>
        {!failure && <p class="note">{t('boardLoading')}</p>}
        <OpeningNotice route={route} failure={failure} />
      </section>
    </main>
  );
}

export function OpenGame({ live, route }: { live: LiveGame; route: GameRoute }): VNode {
  const { game } = live.view.value;
  const isPlaying = game.status === 'playing';
  const boardProps = useBoardProps(live);
  const player = usePlayer(Boolean(game.daily) && !isPlaying);
  useTopOfPage();
  useLayoutEffect(() => {
    gameOnBoard.value = live;
    if (route.kind === 'start') replaceAddress({ kind: 'game', id: game.id });
    // The player may have moved on another device while this page was out of sight.
    const stop = onTrigger((trigger) => {
      if (trigger === 'shown' && live.session.state.status === 'playing' && !live.failure.value) void live.refresh();
    });
    return () => {
      stop();
      gameOnBoard.value = undefined;
    };
  }, []);

  const { Puzzle, Lesson, aside } = boardOf(game);
  return (
    <main class={isPlaying ? 'game still' : 'game'}>
      <section class={`board ${game.status} ${isGivingUp(boardProps) ? 'stopped' : ''}`} aria-label={t('boardLabel')}>
        <h2 class="unseen">{titleOf(game)}</h2>
        {live.onDevice && (
          <p class="banner">
            {t('boardOnDevice')} {game.language !== LOCALE && `(${languageName(game.language)})`}
          </p>
        )}
        {game.daily && game.daily < today.value && (
          <p class="banner">
            {t('boardNewerDaily')}
            <Button label={t('boardPlayToday')} onClick={() => go(routeOfGame({ ...game, daily: today.value }))} />
          </p>
        )}
        <Puzzle {...boardProps} />
        {!isPlaying && <Result live={live} route={route} player={player} />}
        <Notice live={live} route={route} />
        {game.status === 'won' && <Confetti />}
      </section>
      <div class="insights" tabIndex={isPlaying ? 0 : undefined}>
        {player.value && game.list && <LeagueOfDaily mode={game.mode} list={game.list} rooms={player.value.rooms} />}
        {!isPlaying && (game.daily || game.challenge) && <Everyone game={game} />}
        {!isPlaying && <Review session={live.session} />}
        {aside?.(boardProps) ?? (isPlaying && <Lesson game={game} />)}
      </div>
    </main>
  );
}

function useBoardProps(live: LiveGame): BoardProps<GameAnswer> {
  const profile = currentProfile();
  const { mode, id } = live.session.state;
  const lastPress = useRef({ move: '', time: 0 });
  const isNewcomer = useMemo(
    () => !savedGames(profile).some((saved) => saved.game?.mode === mode && !isInProgress(saved)),
    [],
  );

  function play(move: Move): void {
    const press = { move: JSON.stringify(move), time: Date.now() };
    const isDouble = press.move === lastPress.current.move && press.time < lastPress.current.time + DOUBLE_PRESS_MS;
    if (isDouble || isGivingUp(live.view.value) || live.session.state.status !== 'playing') return;
    lastPress.current = press;
    void live.play(move);
  }

  function editDraft(edit: (draft: string) => string): void {
    const saved = profile.get(`game.${id}`);
    if (saved) profile.set(`game.${id}`, { ...saved, draft: edit(saved.draft ?? '') });
  }

  return {
    ...live.view.value,
    play,
    draft: profile.get(`game.${id}`)?.draft ?? '',
    editDraft,
    isNewcomer,
    isAlphabetical: Boolean(profile.details.isAlphabetical),
    setAlphabetical: (isAlphabetical) => profile.edit({ isAlphabetical }),
  };
}
