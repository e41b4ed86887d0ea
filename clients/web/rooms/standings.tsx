import type { ComponentChildren, VNode } from 'preact';
import type { RoomAnswer, RoomRow } from '../../http';
import { LOCALE, t } from '../text';
import { memberName } from './names';

interface StandingsProps {
  readonly room: RoomAnswer;
  readonly rows: readonly RoomRow[];
  /** These are the headings of any further columns, and `cellsOf` gives their cells. */
  readonly headings?: ComponentChildren;
  readonly cellsOf?: (row: RoomRow) => ComponentChildren;
}

/** A table of members with their totals. */
export function Standings({ room: { kind, member }, rows, headings, cellsOf }: StandingsProps): VNode {
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{t('tableName')}</th>
          <th scope="col">{t('tableWins')}</th>
          <th scope="col">{t('tablePoints')}</th>
          {headings}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.member} aria-current={row.member === member}>
            <th scope="row">
              {kind === 'league' && row.rank && <span class="note">{figure(row.rank)} </span>}
              <bdi translate={false}>{memberName(row)}</bdi>
            </th>
            <td>{figure(row.won)}</td>
            <td>{figure(row.points ?? row.score ?? 0)}</td>
            {cellsOf?.(row)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function figure(count: number): string {
  return count.toLocaleString(LOCALE);
}
