import type { Pair } from './measure';

export interface Row {
  readonly work: string;
  readonly result: string;
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });
}

/**
 * Builds a row with our speedup over the baseline, and our own time, for each input. Every input must reach the target.
 */
export function versus(work: string, pairs: readonly Pair[], times?: number): Row {
  const result = pairs.map(([ours, baseline]) => `${figure(baseline / ours)}x (${figure(ours)} ms)`).join(', ');
  if (times === undefined) return { work, result };
  return {
    work,
    result,
    target: { text: `${times}x`, isMet: pairs.every(([ours, baseline]) => baseline / ours >= times) },
  };
}

/** Builds a row for a figure that has no baseline, with one value for each input. No value may exceed the limit. */
export function atMost(work: string, values: readonly number[], unit: string, limit?: number): Row {
  const result = `${values.map(figure).join(', ')} ${unit}`;
  if (limit === undefined) return { work, result };
  return { work, result, target: { text: `at most ${limit}`, isMet: values.every((value) => value <= limit) } };
}

/** Prints each row as soon as it is measured, in Markdown that can be pasted into docs/speed.md. */
export async function printRows(rows: AsyncIterable<Row>): Promise<Row[]> {
  const printed: Row[] = [];
  for await (const row of rows) {
    const { work, result, target } = row;
    console.log(`| ${work} | ${result} | ${target ? `${target.text}: ${target.isMet ? 'met' : '**missed**'}` : ''} |`);
    printed.push(row);
  }
  return printed;
}
