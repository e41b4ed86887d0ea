// The rooms' screens are a bundle of their own, which the page loads only when it shows one. The bundle has its own
// copy of Preact, so it renders into an element that the page leaves to it. The state and the events are the page's.
import { render } from 'preact';
import { LOCALE } from './text';
import { messages } from './text/catalogue';
import type { Props } from './views/props';
import { RoomsView } from './views/rooms/view';

/** The build puts these screens' messages here, in every language, as JSON. */
declare const ROOMS_TEXT: string;

Object.assign(messages, JSON.parse(ROOMS_TEXT)[LOCALE]);

/** With no props, the element is emptied. */
export function renderRooms(element: Element, props?: Props): void {
  render(props && <RoomsView {...props} />, element);
}
