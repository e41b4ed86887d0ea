// The screens that no first game needs are the bundle `screens.js`, with the styles and messages that only they use.
// It has its own copy of Preact, so it renders into an element that the page leaves to it.
import { render, type VNode } from 'preact';
import { questionOf } from './store/state';
import { t } from './text';
import { messages } from './text/catalogue';
import { Challenges } from './views/challenges';
import { Choose } from './views/choose';
import { Games } from './views/games';
import { Locked } from './views/host';
import { Screen } from './views/parts';
import { PlayerLink, Players } from './views/player';
import type { Props } from './views/props';
import { Lobby } from './views/rooms/lobby';
import { NewLeague } from './views/rooms/new-league';
import { Room } from './views/rooms/room';

/** The site's function puts one language's messages in front of this script. */
declare const MESSAGES: object;
/** The build puts `styles/later.css` here. */
declare const STYLES: string;

Object.assign(messages, MESSAGES);
document.head.append(Object.assign(document.createElement('style'), { textContent: STYLES }));

/** The state and the events are the page's. With no props, the element is emptied. */
export function renderScreen(element: Element, props?: Props): void {
  render(props && screenOf(props), element);
}

function screenOf(props: Props): VNode {
  const { place, id } = props.state.visit;
  const question = questionOf(props.state);
  if (question === 'link') {
    return (
      <Screen title={t('titleChallenge')}>
        <Locked {...props} />
      </Screen>
    );
  }
  if (question === 'who' || place.kind === 'players') return <Players {...props} />;
  if (place.kind === 'choose') return <Choose {...props} />;
  if (place.kind === 'games') return <Games {...props} />;
  if (place.kind === 'challenges') return <Challenges {...props} />;
  if (place.kind === 'player') return <PlayerLink {...props} id={place.id} />;
  if (place.kind === 'room') return <Room key={id} {...props} />;
  if (place.kind === 'newLeague') return <NewLeague key={id} {...props} daily={place} />;
  return <Lobby key={id} {...props} />;
}
