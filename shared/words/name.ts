// People's names and rooms' titles are shown to others, so they must be visible and easy to tell apart.
import { printable } from './text';

/** Removes what leaves no mark: spaces, invisible controls and fillers, and the blanks of Braille and of music. */
function withoutBlanks(text: string): string {
  return text.replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu, '');
}

/** A name needs a visible character, and may have no control character. An accent alone is not enough. */
export function isShowable(name: string): boolean {
  return printable(name) === name && /\P{M}/u.test(withoutBlanks(name));
}

/** Two names are alike if they have the same folded form, which ignores case, spacing and width. */
export function foldName(name: string): string {
  // Going through capitals makes "ß" alike with "ss", but would turn the Turkish "ı" into "i", which is another letter.
  const lower = withoutBlanks(name).normalize('NFKC').toLowerCase();
  const folded = lower.replace(/[^ı]+/g, (letters) => letters.toUpperCase().toLowerCase());
  // A Turkish "İ" leaves its dot behind in lower case.
  return folded.replaceAll('i\u0307', 'i').normalize('NFKC');
}
