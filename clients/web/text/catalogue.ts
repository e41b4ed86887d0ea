// Outside a browser, as in the store's tests, the text is English. The page gets `catalogue.browser.ts` instead.
import { en } from './en';
import type { Message } from './message';

export const language: string = 'en';
export const messages: Readonly<Record<string, Message>> = en;
