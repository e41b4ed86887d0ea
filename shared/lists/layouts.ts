// A layout that three quarters of the lines have applies, and the other lines are reported. One that a quarter or fewer
// have is plain text. Between those, the file is refused.
import {
  ALL_LAYOUTS,
  BESIDE_CLUES,
  BULLET,
  CLUE_SIGNS,
  type Layout,
  OPTIONAL_ENDINGS,
  PART_OF_SPEECH,
} from './layout-signs';
import { type Candidate, most, quoted, unquote } from './table';
import { withoutEmphasis } from './text-table';

/** A word of Latin, Greek or Cyrillic letters has no layout, so no other pattern needs to search it. */
export const BARE_WORD = /^[a-zA-Z\u00c0-\u047f]*$/;
const FINAL_PART_OF_SPEECH = new RegExp(` ${PART_OF_SPEECH}$`);
/** Matches how XML, HTML, RTF, JSON or an assignment such as `words = [` begins. */
const OPENS_CODE =
  /^(?:<\?xml|<!doctype|<html|\{\\rtf|[[{]+$|[[{]\s*["'{[]|[\w$. :<>[\]]{1,80}(?:=|<-)\s*(?:[[{(`]$|[[{(]\s*["'{]|"""|'''|\w+[([{])|"[^"]*", ?"[^"]*", ?"|export default\b)/i;
const CURE = 'Keep only the entries, one on each line, with a tab before a clue';

/** Takes the marks off the candidates and parts them from their clues, in place. Returns a note for each layout. */
export function applyLayouts(candidates: readonly Candidate[]): string[] {
  const code = candidates.slice(0, 3).find(({ text }) => OPENS_CODE.test(text));
  if (code) {
    throw new RangeError(`It is markup or source code, such as ${quoted(code.text)}. ${CURE}, or name JSON ".json".`);
  }
  const notes = removeDictionaryFlags(candidates);
  const applied: Layout[] = [];
  // A line may have several layouts, as "1. otter - swims" has. They are taken from left to right.
  for (let lines = candidates; ; lines = lines.filter(({ flaw }) => !flaw)) {
    const layouts = most(lines, ({ clue }) => clue) ? BESIDE_CLUES : ALL_LAYOUTS;
    const untried = layouts.filter((other) => !applied.includes(other));
    const layout = commonestLayout(lines, untried);
    if (!layout || !isApplicable(layout, lines)) return notes;
    for (const line of lines) apply(layout, line);
    applied.push(layout);
    const outcome = CLUE_SIGNS.includes(layout) ? 'before their clues' : 'which is taken off';
    notes.push(`The lines ${layout.looks}, ${outcome}.`);
  }
}

/** A clue may hold any sign, so each line counts for the sign that is furthest left in it. */
function commonestLayout(lines: readonly Candidate[], layouts: readonly Layout[]): Layout | undefined {
  const counts = layouts.map(() => 0);
  for (const { text } of lines) {
    if (BARE_WORD.test(text)) continue;
    const bare = withoutEmphasis(text.replace(FINAL_PART_OF_SPEECH, ''));
    const places = layouts.map(({ sign }) => bare.search(sign) + 1 || Number.POSITIVE_INFINITY);
    const leftmost = Math.min(...places);
    if (Number.isFinite(leftmost)) counts[places.indexOf(leftmost)]++;
  }
  const highest = Math.max(...counts);
  return highest > 0 ? layouts[counts.indexOf(highest)] : undefined;
}

/** Returns false if the layout is plain text, and throws if the file can be read in two ways. */
function isApplicable(layout: Layout, lines: readonly Candidate[]): boolean {
  const alike = lines.map(({ text }) => text).filter((text) => layout.sign.test(text));
  // One line cannot show a layout, so a lone "route 66" is an entry. A lone line with a clue still counts.
  const isLone = alike.length === 1 && (!CLUE_SIGNS.includes(layout) || lines.length === 1);
  if (isLone || isFew(alike.length, lines.length)) return false;
  const isShared = OPTIONAL_ENDINGS.includes(layout) || isFew(lines.length - alike.length, lines.length);
  if (isShared && layout.isClear?.(alike) !== false) return true;
  throw new RangeError(
    `${alike.length} of its ${lines.length} lines ${layout.looks}, such as ${quoted(alike[0])}. ${CURE}. If each line is one whole entry, put the headings Word and Clue above them, as two columns (in JSON, write {"word": ...}).`,
  );
}

function apply(layout: Layout, line: Candidate): void {
  const hasClue = CLUE_SIGNS.includes(layout);
  if (hasClue && line.clue) return;
  // Markdown may close its bold type after a colon.
  const text = line.text.replace(':** ', '**: ');
  const found = layout.sign.exec(text);
  if (!found && !OPTIONAL_ENDINGS.includes(layout)) line.flaw = `is unlike the other lines, which ${layout.looks}`;
  if (!found) return;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  line.text = unquote(hasClue ? before : before + after);
  if (hasClue) line.clue = unquote(found[1] ?? after);
}

/** A Hunspell dictionary begins with its size, roughly, and its words' flags may be any characters. */
function removeDictionaryFlags(lines: readonly Candidate[]): string[] {
  const size = /^\d+$/.test(lines[0]?.text) ? Number(lines[0].text) : 0;
  if (size === 0 || Math.abs(size + 1 - lines.length) > size / 2) return [];
  for (const line of lines) line.text = line.text.replace(/\/.*| \w\w:.*/, '');
  return ["It is a spelling dictionary, so each word's flags are taken off."];
}

/** Takes off what is never part of an entry, however few lines have it: a bullet, Markdown's emphasis and "(noun)". */
export function undecorated(text: string): string {
  return BARE_WORD.test(text) ? text : withoutEmphasis(text.replace(FINAL_PART_OF_SPEECH, '').replace(BULLET, ''));
}

export function isFew(count: number, total: number): boolean {
  return 4 * count <= total;
}
