// Regular expressions with \p{...} are written inside functions, because compiling one at load slows every cold start.
const PLAIN_WORD = /^[a-zA-Z]*$/;
const NOT_TIDY_ASCII = /[^ -~]|^ | $| {2}/;
/** Unicode normalisation splits these Indic letters from their dot, which would then need a tile of its own. */
const DOTTED_LETTERS =
  '\u0958\u0959\u095a\u095b\u095c\u095d\u095e\u095f\u09dc\u09dd\u09df\u0a33\u0a36\u0a59\u0a5a\u0a5b\u0a5e\u0b5c\u0b5d';
const LETTER_AND_DOT = /.(?:\u093c|\u09bc|\u0a3c|\u0b3c)/g;
const SURROGATE = /[\ud800-\udfff]/;
const DOTLESS_I_LANGUAGE = /^(tr|az)\b/i;

/** Removes differences that a typist cannot see or did not choose, such as invisible characters and curly quotes. */
export function tidy(text: string): string {
  if (!NOT_TIDY_ASCII.test(text)) return text;
  return text
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '') // The two joiners stay: Persian and Indic spelling needs them.
    .replace(/\s+/g, ' ')
    .replace(/[‘’ʻʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .trim()
    .normalize('NFC');
}

/** Converts text to the form in which entries and guesses are compared, which is lowercase with no optional marks. */
export function normalise(text: string, language: string): string {
  if (PLAIN_WORD.test(text)) return inSmallLetters(text, language);
  const bare = inSmallLetters(tidy(text), language)
    .normalize('NFC')
    .replace(LETTER_AND_DOT, (pair) => [...DOTTED_LETTERS].find((letter) => letter.normalize() === pair) ?? pair)
    // Writers often omit stress marks, Hebrew points, Arabic vowels, the tatweel and the Indic dot.
    .replace(/(?=\p{M})[\p{sc=Zinh}\u0483-\u074a]|\u0640|\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c/gu, '');
  // Removing a mark that stood alone can leave extra spaces.
  return bare.replace(/ {2,}/g, ' ').trim();
}

function inSmallLetters(text: string, language: string): string {
  return (DOTLESS_I_LANGUAGE.test(language) ? text.replaceAll('I', 'ı') : text).replaceAll('İ', 'i').toLowerCase();
}

/** Escapes the control characters that a terminal would obey instead of showing. */
export function printable(text: string): string {
  if (!NOT_TIDY_ASCII.test(text)) return text;
  return text.replace(
    /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Counts code points rather than UTF-16 units, as every length in a game does. */
export function lengthOf(text: string): number {
  return SURROGATE.test(text) ? [...text].length : text.length;
}

export function codesOf(text: string): number[] {
  const codes: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index) as number;
    codes.push(code);
    if (code > 0xffff) index++;
  }
  return codes;
}
