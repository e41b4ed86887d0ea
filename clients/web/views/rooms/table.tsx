// A room's members, by its words or its days.
import type { VNode } from 'preact';
import type { RoomAnswer, RoomCell, RoomRow } from '../../../http';
import { listed } from '../../boards/sentence';
import { LOCALE, t } from '../../text';
import { outcomeName } from '../result';

const MARKS = { won: '✓', lost: '✗', resigned: '⚑', playing: '…', waiting: '·' } as const;
const OUTCOMES = {
  won: 'won',
  lost: 'lost',
  resigned: 'tableGaveUp',
  playing: 'tablePlaying',
  waiting: 'tableNotStarted',
} as const;
/** A brief table has the members down to this place, and the player's own row. */
const BRIEF_ROWS = 5;

type Outcome = keyof typeof MARKS;

interface TableProps {
  readonly room: RoomAnswer;
  /** True if the table shows only the leaders and their totals. */
  readonly isBrief?: boolean;
  readonly showsWords?: boolean;
}

export function memberName({ name }: RoomRow): string {
  return name ?? t('tableLeft');
}

/** A class is listed by name, so that a projector ranks no child and no row moves while it is being read. */
export function rowsOf({ kind, members = [] }: RoomAnswer): readonly RoomRow[] {
  const { compare } = new Intl.Collator(LOCALE, { numeric: true });
  return kind === 'league' ? members : [...members].sort((one, other) => compare(memberName(one), memberName(other)));
}

export function Table({ room, isBrief, showsWords }: TableProps): VNode {
  const { kind, member, dates, words = [] } = room;
  const rows = rowsOf(room).filter((row, place) => !isBrief || place < BRIEF_ROWS || row.member === member);
  if (rows.length === 0) return <p class="note">{t('tableEmpty')}</p>;
  const measure = rows[0].score === undefined ? 'misses' : 'score';
  const columns = isBrief ? [] : (dates?.map(weekdayOf) ?? words.map((_, place) => figure(place + 1)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A wide table scrolls, which a keyboard must be able to do too.
    <section class="room-table" aria-label={t('tableLabel')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('tableName')}</th>
            <th scope="col">{t('won')}</th>
            <th scope="col">{t(measure === 'misses' ? 'tableMisses' : 'tablePoints')}</th>
            {columns.map((column, place) => (
              <th key={place} scope="col">
                {column}
                {showsWords && <bdi translate={false}>{words[place].secret}</bdi>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.member} aria-current={row.member === member}>
              <th scope="row">
                {kind === 'league' && <span class="note">{figure(row.rank)} </span>}
                <bdi translate={false}>{memberName(row)}</bdi>
              </th>
              <td>{figure(row.won)}</td>
              <td>{figure(row[measure] ?? 0)}</td>
              {columns.map((_, place) => (
                <td key={place} data-outcome={outcomeOf(row.games[place])}>
                  <Cell game={row.games[place]} />
                  {showsWords && <Guesses missed={row.games[place]?.missed} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function outcomeOf(game: RoomCell | null): Outcome {
  return game?.resigned ? 'resigned' : (game?.status ?? 'waiting');
}

/** The marks are for the eye, and a screen reader hears the same in words. */
export function Cell({ game }: { game: RoomCell | null }): VNode {
  const outcome = outcomeOf(game);
  const { hints = 0, misses, score } = game ?? {};
  const measured = misses ?? score;
  const said = [
    t(OUTCOMES[outcome]),
    ...(game && measured !== undefined ? [outcomeName(game)] : []),
    ...(hints > 0 ? [t('tableHints', { count: hints })] : []),
  ];
  return (
    <>
      <span aria-hidden="true">
        {MARKS[outcome]} {measured !== undefined && figure(measured)}
        {hints > 0 && <small> 💡{figure(hints)}</small>}
      </span>
      <span class="unseen">{listed(said, 'unit')}</span>
    </>
  );
}

function Guesses({ missed = [] }: { missed?: readonly string[] }): VNode {
  return <bdi translate={false}>{missed.join(' ')}</bdi>;
}

export function Legend({ room }: { room: RoomAnswer }): VNode {
  const hasPoints = room.members?.[0]?.score !== undefined;
  return (
    <p class="note legend" aria-hidden="true">
      {(Object.keys(MARKS) as Outcome[]).map((outcome) => (
        <span key={outcome}>
          {MARKS[outcome]} {t(OUTCOMES[outcome])}
        </span>
      ))}
      {!hasPoints && <span>💡 {t('tableHintsKey')}</span>}
      <span>{t(hasPoints ? 'tablePointsKey' : 'tableMissesKey')}</span>
    </p>
  );
}

function figure(count: number): string {
  return count.toLocaleString(LOCALE);
}

function weekdayOf(date: string): string {
  return new Date(date).toLocaleDateString(LOCALE, { weekday: 'short', timeZone: 'UTC' });
}
