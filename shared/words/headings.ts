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

export function findHeadings(text: string): Headings {
  const top = text.slice(0, SEARCHED_CHARACTERS);
  const swapped = top.includes('\t') && row(CLUE, ENTRY).exec(top);
  const headings =
    top.includes('\t') && (swapped || row(ENTRY, CLUE).exec(top) || row('[^\\t\\r\\n]+', 'clues?').exec(top));
  if (!headings) return { end: 0, cluesFirst: false };
  const lineEnd = /[\r\n]|$/g;
  lineEnd.lastIndex = headings.index;
  return { end: lineEnd.exec(text)?.index ?? 0, cluesFirst: Boolean(swapped) };
}
