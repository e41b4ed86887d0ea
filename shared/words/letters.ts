// Which characters count as the same letter is decided without Intl, whose results differ between runtimes.

/** Spaces, digits and punctuation share one key that nobody can guess, and are shown from the start. */
export const NOT_A_LETTER = '';

/** A ligature is a letter that can also be written as two characters. The first spelling listed is the usual one. */
export const LIGATURES: Readonly<Record<string, readonly string[]>> = {
  ß: ['ss'],
  æ: ['ae'],
  œ: ['oe'],
  և: ['եւ', 'եվ'],
  װ: ['וו'],
  ױ: ['וי'],
  ײ: ['יי'],
  ൺ: ['ണ്'],
  ൻ: ['ന്'],
  ർ: ['ര്'],
  ൽ: ['ല്'],
  ൾ: ['ള്'],
};

/**
 * Returns the key that reveals a character, `NOT_A_LETTER` for a non-letter, or undefined for a foreign letter. `known`
 * maps the language's keys and special cases to keys. Each string in `variants` lists the forms of one letter.
 */
export function findKey(
  character: string,
  known: ReadonlyMap<string, string>,
  variants: readonly string[],
): string | undefined {
  if (known.has(character)) return known.get(character);
  if (character <= '\x7f') return character >= 'a' && character <= 'z' ? undefined : NOT_A_LETTER;
  if (!/[\p{L}\p{M}]/u.test(character)) return NOT_A_LETTER;
  const forms = [character, ...plainerForms(character)];
  for (const form of forms) {
    const kin = [form, ...variants.filter((group) => group.includes(form)).join('')];
    const key = kin.find((other) => known.get(other) === other);
    if (key) return key;
  }
  // Tone marks, and signs such as Thai's for "and so on", are shown from the start if they have no key.
  return /[\p{M}\p{Lm}ฯຯഽ]/u.test(character) ? NOT_A_LETTER : undefined;
}

/** Returns a letter with each of its accents alone, and then with none, so ậ gives ạ, â and a. */
function plainerForms(character: string): string[] {
  const [base, ...marks] = character.normalize('NFKD').toLowerCase();
  if (/\P{M}/u.test(marks.join(''))) return [];
  const accented = marks.map((mark) => (base + mark).normalize('NFC'));
  return [...accented.filter((form) => form.length === base.length), base];
}
