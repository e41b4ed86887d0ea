export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export type Sample = (round: number) => number | Promise<number>;
export type Pair = readonly [ours: number, baseline: number];

/**
 * Interleaves the two sides, so that other load on the machine affects both equally, and returns the
 * median time of each.
 */
export async function timeInterleaved(rounds: number, ours: Sample, baseline: Sample): Promise<Pair> {
  const samples: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) samples[side].push(await [ours, baseline][side](round));
  }
  return [median(samples[0]), median(samples[1])];
}

const BATCH_MS = 4;

/** Times work that is too quick to measure once, by repeating the work and taking the mean. */
export function repeated(work: (round: number) => unknown): Sample {
  return (round) => {
    const started = performance.now();
    let runs = 0;
    for (; performance.now() - started < BATCH_MS; runs++) work(round);
    return (performance.now() - started) / runs;
  };
}

/** Maps the inputs one at a time, so that no measurement disturbs another. */
export async function mapSeries<Input, Result>(
  inputs: readonly Input[],
  measure: (input: Input) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const input of inputs) results.push(await measure(input));
  return results;
}
