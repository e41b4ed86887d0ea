// What the page calls things: dates, lists, players and failures.
import { type Failure, servedList } from '../platform';
import { LOCALE, t } from '../text';

interface ListLabel {
  readonly title: string;
  readonly picture: string;
}

const EVERYDAY: ListLabel = { title: t('listEveryday'), picture: '💬' };
const DICTIONARY: ListLabel = { title: t('listDictionary'), picture: '📚' };

const TOPICS = new Map<string, ListLabel>([
  ['animals', { title: t('topicAnimals'), picture: '🦦' }],
  ['food', { title: t('topicFood'), picture: '🍋' }],
  ['travel', { title: t('topicTravel'), picture: '🚂' }],
  ['sport', { title: t('topicSport'), picture: '🏓' }],
  ['things', { title: t('topicThings'), picture: '🔑' }],
  ['countries', { title: t('topicCountries'), picture: '🌍' }],
]);

/** Words a date that is given as YYYY-MM-DD, and so has no time zone. */
export function dateName(date: string, parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' }): string {
  return new Date(date).toLocaleDateString(LOCALE, { ...parts, timeZone: 'UTC' });
}

/** Names a language as its own speakers write it, so that they can find it on a page that they cannot read. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames([language, LOCALE], { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A topic list is named after its own language, so an English list called "my-food" is not the Burmese one. */
function topicOf(list: string): ListLabel | undefined {
  const prefix = `${servedList(list)?.language.toLowerCase()}-`;
  return list.startsWith(prefix) ? TOPICS.get(list.slice(prefix.length)) : undefined;
}

/** A language's everyday list is named by its code. */
export function isEveryday(list: string): boolean {
  return list === servedList(list)?.language;
}

/** An owner's list is shown by the name that they gave it. */
export function describeList(list: string): ListLabel {
  if (isEveryday(list)) return EVERYDAY;
  return list === 'en-large' ? DICTIONARY : (topicOf(list) ?? { title: list, picture: '📝' });
}

/** A list's language is named unless it is the page's own. */
export function listName(list: string): string {
  const { title } = describeList(list);
  const language = servedList(list)?.language ?? LOCALE;
  return language.split('-')[0] === LOCALE
    ? title
    : t('listInLanguage', { list: title, language: languageName(language) });
}

export function outcomeName({ misses, score = 0 }: { misses?: number; score?: number }): string {
  return misses === undefined ? t('outcomePoints', { count: score }) : t('outcomeMisses', { count: misses });
}

const PICTURES = [...'🦊🐼🐸🦉🐙🦁🐧🐝🐢🦄🐳🐞🐨🦋🐘🦀'];

export function pictureOf({ picture }: { picture: number }): string {
  return PICTURES[picture % PICTURES.length];
}

export function playerName({ name, picture }: { name?: string; picture: number }): string {
  return name ?? t('playerNumber', { number: picture + 1 });
}

/** The API's own sentences are written for programmers, and in English, so a failure is worded from its code. */
export function causeOf({ code }: Failure): string {
  return t('cause', { context: code });
}
