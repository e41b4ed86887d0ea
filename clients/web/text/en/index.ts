import { board } from './board';
import { rooms } from './rooms';
import { screens } from './screens';

export const en = { ...board, ...screens, ...rooms, siteTitle: 'wickedwords' } as const;
