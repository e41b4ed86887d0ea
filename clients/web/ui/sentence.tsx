// Shows the catalogue's sentences on a board, where they change with each move.
import type { VNode } from 'preact';
import { LOCALE, t } from '../text';

const ISOLATED = /\u2068(.*?)\u2069/su;
const FIRST_NUMBER = /^(\P{N}*)(\p{N}(?:[\p{P}\p{Zs}]?\p{N})*)(.*)$/u;
const SPOKEN = { _: 'spokenBlank', ' ': 'spokenSpace', '-': 'spokenHyphen', "'": 'spokenApostrophe' } as const;

/** Marks a letter or a word of the game inside a sentence, with Unicode's isolates. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

/**
 * What is `isolated` stands out, and is never translated. A browser that translates the page replaces its text nodes,
 * so the key gives each new sentence a new element.
 */
export function Sentence({ text }: { text: string }): VNode {
  return (
    <span key={text}>
      {text.split(ISOLATED).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <bdi key={index} class="quoted" translate={false}>
            {part}
          </bdi>
        ),
      )}
    </span>
  );
}

export function Paragraph({ text, class: className }: { text: string; class?: string }): VNode {
  return (
    <p class={className}>
      <Sentence text={text} />
    </p>
  );
}

/** A sentence whose first number is shown large, wherever its language puts it. */
export function Tally({ text }: { text: string }): VNode {
  const [, before = text, figure, after] = FIRST_NUMBER.exec(text) ?? [];
  return (
    <p key={text} class="tally">
      {before}
      <b>{figure}</b>
      {after}
    </p>
  );
}

/** Spells a pattern out for a screen reader. */
export function spoken(pattern: string): string {
  return [...pattern].map((tile) => (tile in SPOKEN ? t(SPOKEN[tile as keyof typeof SPOKEN]) : tile)).join(', ');
}

/** A definition or a clue. One with no letter or digit is a picture, and is shown large. */
export function Meaning({ text }: { text: string }): VNode {
  return <bdi class={/[\p{L}\p{N}]/u.test(text) ? '' : 'picture'}>{text}</bdi>;
}
