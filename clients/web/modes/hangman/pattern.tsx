import type { VNode } from 'preact';
import type { HangmanAnswer } from '../../../http';
import { spoken } from '../../ui';
import { directionOf } from '../layouts';

/** A tile is a blank, a letter with its combining marks, or marks whose letter is still a blank. */
const TILE = /_|\P{M}\p{M}*|\p{M}+/gu;
const WORD = /[^ ]+/g;

/** In right-to-left text, a stretch of digits or Latin letters still runs from left to right, across its spaces too. */
const LEFT_TO_RIGHT = /[\p{N}\p{sc=Latin}](?:[\p{N}\p{sc=Latin} .,:/+'-]*[\p{N}\p{sc=Latin}])?/u;
const RTL_WORD = new RegExp(`(?:${LEFT_TO_RIGHT.source}|[^ ])+`, 'gu');
const RTL_PIECE = new RegExp(`(${LEFT_TO_RIGHT.source})|${TILE.source}`, 'gu');

export function Pattern({ game: { pattern, word = pattern, language, alphabet } }: { game: HangmanAnswer }): VNode {
  const direction = directionOf(alphabet);
  const words = [...word.matchAll(direction === 'rtl' ? RTL_WORD : WORD)];
  const style = { '--longest': Math.max(...words.map(([part]) => [...part].length)), '--all': word.length };

  function tilesOf(part: string, start: number, pieces: RegExp): VNode[] {
    return [...part.matchAll(pieces)].map(({ 0: text, 1: stretch, index }) => {
      const place = start + index;
      return stretch ? (
        <span key={place} class="stretch" dir="ltr">
          {tilesOf(stretch, place, TILE)}
        </span>
      ) : (
        <span
          key={place + text}
          class={kindOf(text, pattern.slice(place, place + text.length))}
          style={{ '--n': place }}
        >
          {/* A combining mark with no letter is drawn on a dotted circle, unless it is given a space. */}
          {text === '_' ? '' : text.replace(/^\p{M}/u, '\u00a0$&')}
        </span>
      );
    });
  }

  return (
    <div class="pattern" role="img" aria-label={spoken(word)} style={style} dir={direction} translate={false}>
      {words.map(({ 0: part, index }) => (
        <span key={index} class="word" lang={language}>
          {tilesOf(part, index, direction === 'rtl' ? RTL_PIECE : TILE)}
        </span>
      ))}
    </div>
  );
}

function kindOf(text: string, found: string): string {
  if (text === '_') return 'tile';
  if (found.includes('_')) return 'tile unfound';
  return /[\p{L}\p{M}]/u.test(text) ? 'tile found' : 'tile mark';
}
