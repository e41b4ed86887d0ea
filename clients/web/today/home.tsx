// The bare address gives a newcomer a first game. Anyone else gets their latest game if it is unfinished, or else Today.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GameScreen } from '../board/game-screen';
import { currentChoice, startRoute } from '../choose/choice';
import { isInProgress, routeOfListed, savedGames } from '../games/copies';
import { redirect, replaceAddress, routeAt } from '../platform';
import { usePlayer } from '../players/identity';
import { currentProfile } from '../players/tab';
import { TodayOf } from './today';

export function Home(): VNode {
  const profile = currentProfile();
  const firstGame = useMemo(() => {
    const isNewcomer = !profile.get('player') && savedGames(profile).length === 0;
    const route = isNewcomer ? startRoute(currentChoice()) : undefined;
    if (route) replaceAddress(route);
    return route;
  }, []);
  return firstGame ? <GameScreen route={firstGame} /> : <Returning />;
}

function Returning(): VNode {
  const profile = currentProfile();
  const player = usePlayer();
  useLayoutEffect(() => {
    if (player.status === 'loading' || location.hash === '#today') return;
    const [copy] = savedGames(profile);
    const [listed] = player.value?.games ?? [];
    // The backend knows which game is the latest, unless it cannot be asked or that game was played on the device.
    if (listed && !copy?.onDevice) {
      if (listed.status === 'playing') return redirect(routeOfListed(profile, listed));
    } else if (copy && isInProgress(copy)) return redirect(routeAt(copy.address));
    replaceAddress({ kind: 'today' });
  }, [player.status]);
  return <TodayOf player={player} />;
}
