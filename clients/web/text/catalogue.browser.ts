// The backend has chosen the language, and has put only that language's messages into the page.
import { embeddedJson, readSite } from '../site';
import type { Message } from './message';

export const language: string = document.documentElement.lang;
export const messages: Readonly<Record<string, Message>> = {
  ...embeddedJson<object>('text'),
  siteTitle: readSite().title,
};
