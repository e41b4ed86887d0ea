import type { Pair } from './measure';

export function figure(value: number): string {
  return String(Number(value.toPrecision(3)));
}

/** "ours / baseline = how many times as fast" */
export function versus([ours, baseline]: Pair): string {
  return `${figure(ours)} / ${figure(baseline)} = ${(baseline / ours).toFixed(baseline / ours < 10 ? 2 : 0)}x`;
}

/** Prints Markdown, which the page of figures takes as it is. */
export function printTable(title: string, [heading, ...rows]: readonly (readonly (string | number)[])[]): void {
  const lines = [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** Collects cells by row and column, as they are measured. */
export class Grid {
  private readonly rows = new Map<string, Map<string, string>>();

  set(row: string, column: string, cell: string): void {
    this.rows.set(row, (this.rows.get(row) ?? new Map()).set(column, cell));
  }

  print(title: string): void {
    const columns = [...new Set([...this.rows.values()].flatMap((cells) => [...cells.keys()]))];
    const rows = [...this.rows].map(([row, cells]) => [row, ...columns.map((column) => cells.get(column) ?? '')]);
    printTable(title, [['', ...columns], ...rows]);
  }
}
