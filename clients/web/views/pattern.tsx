import type { VNode } from 'preact';
import type { HangmanAnswer } from '../../http';
import { spoken } from '../wording';

export function Pattern({ game: { pattern, word = pattern, language, alphabet } }: { game: HangmanAnswer }): VNode {
  const found = pattern.split(' ').map((part) => [...part]);
  const words = word.split(' ').map((part) => [...part]);
  const style = { '--longest': Math.max(...words.map((letters) => letters.length)), '--all': word.length };
  // A pattern of blanks gives a browser no direction to go by.
  const dir = /[\u0590-\u08ff]/.test(alphabet) ? 'rtl' : 'ltr';
  return (
    <div class="pattern" role="img" aria-label={spoken(word)} style={style} dir={dir}>
      {words.map((letters, index) => (
        <span key={index} class="word" lang={language}>
          {letters.map((letter, position) => (
            <span key={position + letter} class={kindOf(letter, found[index][position])}>
              {letter === '_' ? '' : letter}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

function kindOf(letter: string, found: string): string {
  if (letter === '_') return 'tile';
  if (found === '_') return 'tile given';
  return /[\p{L}\p{M}]/u.test(letter) ? 'tile found' : 'tile mark';
}
