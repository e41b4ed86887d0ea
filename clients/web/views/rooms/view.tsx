import type { VNode } from 'preact';
import type { Props } from '../props';
import { LeagueCard, NewLeague } from './league';
import { Lobby } from './lobby';
import { Room } from './room';

/** At an address that is not the rooms' own, a league is one card of another screen. */
export function RoomsView(props: Props): VNode {
  const { place } = props.state.visit;
  if (place.kind === 'rooms') return <Lobby {...props} />;
  if (place.kind === 'room') return <Room {...props} />;
  return place.kind === 'newLeague' ? <NewLeague {...props} daily={place} /> : <LeagueCard {...props} />;
}
