const PLAIN_WORD = /^[a-zA-Z]*$/;

/** Removes the differences that a typist cannot see or did not choose. */
export function tidy(text: string): string {
  if (PLAIN_WORD.test(text)) return text;
  return text
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '') // The two joiners stay: Persian and Indic spelling needs them.
    .replace(/\s+/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .trim()
    .normalize('NFC');
}

/** The form in which entries and guesses are compared. */
export function normalise(text: string, language: string): string {
  return tidy(text).toLocaleLowerCase(language).normalize('NFC');
}

/** Spells out the characters that would steer a terminal instead of showing in it. */
export function printable(text: string): string {
  if (PLAIN_WORD.test(text)) return text;
  return text.replace(
    /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Counts code points, which is what every length in a game means. */
export function lengthOf(text: string): number {
  let length = 0;
  for (const _ of text) length++;
  return length;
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
