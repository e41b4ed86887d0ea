import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addressOf } from '../store/address';
import { isNewcomer, onBoard, questionOf } from '../store/state';
import { t } from '../text';
import { announcement } from './announcement';
import { GameScreen } from './game';
import { Header } from './header';
import { Invitation } from './invitation';
import { LATER_PLACES, LaterScreen } from './later-screen';
import { titleOf } from './mode-wording';
import { HiddenWord } from './player';
import type { Props } from './props';
import { Today } from './today';

export function App(props: Props): VNode {
  const { state } = props;
  const game = onBoard(state)?.game;
  useLayoutEffect(() => {
    // The title tells games apart in the browser's tabs and history.
    document.title = game ? `${titleOf(game)} · ${t('siteTitle')}` : t('siteTitle');
  });
  return (
    <>
      <Header {...props} />
      {screenOf(props)}
      <p class="unseen" role="status">
        {game && announcement(game)}
      </p>
    </>
  );
}

function screenOf(props: Props): VNode {
  const { place } = props.state.visit;
  const question = questionOf(props.state);
  if (question === 'name') return <Invitation {...props} />;
  if (question === 'tap') return <HiddenWord {...props} />;
  if (question || LATER_PLACES.includes(place.kind)) return <LaterScreen {...props} />;
  if (place.kind === 'today' || (place.kind === 'home' && !isNewcomer(props.state))) return <Today {...props} />;
  return <GameScreen key={addressOf(place)} {...props} />;
}
