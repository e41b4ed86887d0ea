import { addressOf, type Place } from '../store/address';

/** The full URL of a place, for sharing. */
export function linkTo(place: Place): string {
  return `${location.origin}${location.pathname}${addressOf(place)}`;
}
