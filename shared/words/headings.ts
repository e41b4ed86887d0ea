const ENTRY = '(?:words?|entry|entries|answers?|phrases?|terms?)';
const CLUE = '(?:clues?|hints?|definitions?)';
const SEARCHED_CHARACTERS = 1000;

function row(first: string, second: string): RegExp {
  return new RegExp(`^[\\t "\\ufeff]*${first}[ "]*\\t[ "]*${second}[ "]*(?:\\t.*)?$`, 'im');
}

/** A pasted sheet's row of column headings. What stands above it is a title. */
export interface Headings {
  /** Where the row ends, or 0 if the text has none. */
  readonly end: number;
  readonly cluesFirst: boolean;
}

const NO_HEADINGS: Headings = { end: 0, cluesFirst: false };

export function findHeadings(text: string): Headings {
  // Whole lines only: cut short, "clueless" would pass for a heading.
  const top = text.length > SEARCHED_CHARACTERS ? text.slice(0, SEARCHED_CHARACTERS).replace(/[^\r\n]*$/, '') : text;
  if (!top.includes('\t')) return NO_HEADINGS;
  const swapped = row(CLUE, ENTRY).exec(top);
  const headings = swapped ?? row(ENTRY, CLUE).exec(top) ?? row('[^\\t\\r\\n]+', 'clues?').exec(top);
  return headings ? { end: headings.index + headings[0].length, cluesFirst: swapped !== null } : NO_HEADINGS;
}
