import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { announcement } from './board/announcement';
import { GameScreen, gameOnBoard } from './board/game-screen';
import { Challenges } from './challenges/challenges';
import { Challenge } from './challenges/invitation';
import { Choose } from './choose/choose';
import { Header } from './header';
import { titleOf } from './modes/titles';
import { MyGames } from './my-games/my-games';
import { type Route, SITE, shownRoute } from './platform';
import { isAskingWho } from './players/tab';
import { PlayerLink, WhoIsPlaying } from './players/who-is-playing';
import { Lobby } from './rooms/lobby';
import { NewLeague } from './rooms/new-league';
import { Room } from './rooms/room';
import { t } from './text';
import { Home } from './today/home';
import { Today } from './today/today';

export function App(): VNode {
  const route = shownRoute.value;
  const game = gameOnBoard.value?.view.value.game;
  useLayoutEffect(() => {
    // The title tells games apart in the browser's tabs and history.
    document.title = game ? `${titleOf(game)} · ${SITE.title}` : SITE.title;
  });
  return (
    <>
      <Header game={game} />
      {/* Each navigation makes a new route, so the key gives each a new screen, which loads its own data. */}
      <Fragment key={route}>{isAskingWho.value ? <WhoIsPlaying /> : screenOf(route)}</Fragment>
      {SITE.privacyUrl && game?.status !== 'playing' && (
        <footer>
          <a href={SITE.privacyUrl} rel="noreferrer">
            {t('privacy')}
          </a>
        </footer>
      )}
      <p class="unseen" role="status">
        {game && announcement(game)}
      </p>
    </>
  );
}

function screenOf(route: Route): VNode {
  switch (route.kind) {
    case 'home':
      return <Home />;
    case 'today':
      return <Today />;
    case 'choose':
      return <Choose />;
    case 'games':
      return <MyGames />;
    case 'challenges':
      return <Challenges />;
    case 'challenge':
      return <Challenge route={route} />;
    case 'players':
      return <WhoIsPlaying />;
    case 'player':
      return <PlayerLink id={route.id} />;
    case 'rooms':
      return <Lobby />;
    case 'room':
      return <Room code={route.id} />;
    case 'newLeague':
      return <NewLeague daily={route} />;
    default:
      return <GameScreen route={route} />;
  }
}
