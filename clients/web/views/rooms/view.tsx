import type { VNode } from 'preact';
import type { Props } from '../props';
import { Lobby } from './lobby';
import { NewLeague } from './new-league';
import { Room } from './room';

export function RoomsView(props: Props): VNode {
  const { place } = props.state.visit;
  if (place.kind === 'room') return <Room {...props} />;
  return place.kind === 'newLeague' ? <NewLeague {...props} daily={place} /> : <Lobby {...props} />;
}
