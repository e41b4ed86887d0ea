import { board } from './board';
import { roomScreens, rooms } from './rooms';
import { screens } from './screens';

export const en = {
  ...board,
  ...screens,
  ...rooms,
  ...roomScreens,
  // The owner's title takes the place of this one, so it is never translated.
  siteTitle: 'wickedwords',
  pageLanguage: 'Language of this page',
  needsJavaScript: 'This game needs JavaScript.',
} as const;
