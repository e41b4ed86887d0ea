/** Finds two characters equal when speakers of the language take them for one letter. */
export function letterCollator(language: string): Intl.Collator {
  // Naming English keeps the machine's own locale out of it when Intl lacks the language.
  return new Intl.Collator([language, 'en'], { sensitivity: 'base' });
}

/** Marks count when they carry a sound (Hindi vowels), not when they only decorate. */
export function isLetter(character: string, collator: Intl.Collator): boolean {
  return /[\p{L}\p{M}]/u.test(character) && collator.compare(character, '') !== 0;
}
