import type { VNode } from 'preact';
import type { HangmanAnswer } from '../../http';
import { spoken } from '../wording';

/** A tile is a blank, a letter with its combining marks, or marks whose letter is still a blank. */
const TILE = /_|\P{M}\p{M}*|\p{M}+/gu;

/** The alphabet decides the text's direction, since a browser cannot tell it from a row of blanks. */
export function directionOf(alphabet: string): 'rtl' | 'ltr' {
  return /[\u0590-\u08ff\p{Script=Adlam}]/u.test(alphabet) ? 'rtl' : 'ltr';
}

export function Pattern({ game: { pattern, word = pattern, language, alphabet } }: { game: HangmanAnswer }): VNode {
  const found = pattern.split(' ');
  const words = word.split(' ');
  const style = { '--longest': Math.max(...words.map((part) => [...part].length)), '--all': word.length };
  return (
    <div
      class="pattern"
      role="img"
      aria-label={spoken(word)}
      style={style}
      dir={directionOf(alphabet)}
      translate={false}
    >
      {words.map((part, number) => (
        <span key={number} class="word" lang={language}>
          {[...part.matchAll(TILE)].map(({ 0: text, index }) => (
            <span key={index + text} class={kindOf(text, found[number]?.slice(index, index + text.length))}>
              {/* A combining mark with no letter is drawn on a dotted circle, unless it is given a space. */}
              {text === '_' ? '' : text.replace(/^\p{M}/u, '\u00a0$&')}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

function kindOf(text: string, found = ''): string {
  if (text === '_') return 'tile';
  if (found.includes('_')) return 'tile given';
  return /[\p{L}\p{M}]/u.test(text) ? 'tile found' : 'tile mark';
}
