// A room's members, by its words or its days.
import type { VNode } from 'preact';
import type { RoomAnswer, RoomCell, RoomRow } from '../../http';
import { LOCALE, t } from '../text';
import { dateName, listed, outcomeName } from '../ui';
import { memberName } from './names';
import { figure, Standings } from './standings';

const MARKS = { won: '✓', lost: '✗', resigned: '⚑', playing: '…', unstarted: '·' } as const;

type Outcome = keyof typeof MARKS;

/** A class is listed by name, so that a projector ranks no child and no row moves while it is being read. */
export function rowsOf({ kind, members = [] }: RoomAnswer): readonly RoomRow[] {
  const { compare } = new Intl.Collator(LOCALE, { numeric: true });
  return kind === 'league' ? members : [...members].sort((one, other) => compare(memberName(one), memberName(other)));
}

export function Table({ room, showsWords }: { room: RoomAnswer; showsWords: boolean }): VNode {
  const { dates, words = [] } = room;
  const rows = rowsOf(room);
  if (rows.length === 0) return <p class="note">{t('tableEmpty')}</p>;
  // A league has today first, where a phone shows it without scrolling.
  const places = dates ? [...dates.keys()].reverse() : [...words.keys()];
  const headings = places.map((place) => (
    <th key={place} scope="col">
      {dates ? dateName(dates[place], { weekday: 'short' }) : figure(place + 1)}
      {showsWords && <bdi translate={false}>{words[place].secret}</bdi>}
    </th>
  ));
  const cellsOf = ({ games }: RoomRow): VNode[] =>
    places.map((place) => (
      <td key={place} data-outcome={outcomeOf(games[place])}>
        <Cell game={games[place]} />
        {showsWords && <bdi translate={false}>{games[place]?.missed?.join(' ')}</bdi>}
      </td>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A wide table scrolls, which a keyboard must be able to do too.
    <section class="room-table" aria-label={t('tableLabel')} tabIndex={0} style={{ '--rows': rows.length }}>
      <Standings room={room} rows={rows} headings={headings} cellsOf={cellsOf} />
    </section>
  );
}

export function outcomeOf(game: RoomCell | null): Outcome {
  return game?.resigned ? 'resigned' : (game?.status ?? 'unstarted');
}

/** The marks are for the eye, and a screen reader hears the same in words. */
export function Cell({ game }: { game: RoomCell | null }): VNode {
  const outcome = outcomeOf(game);
  const hints = game?.hints ?? 0;
  // A Hangman game earns its points only when it is won.
  const score = game?.score ?? (outcome === 'won' ? game?.points : undefined);
  const said = [
    t(outcome),
    ...(score === undefined ? [] : [outcomeName({ score })]),
    ...(hints > 0 ? [t('tableHints', { count: hints })] : []),
  ];
  return (
    <>
      <span aria-hidden="true">
        {MARKS[outcome]} {score !== undefined && figure(score)}
        {hints > 0 && <small> 💡{figure(hints)}</small>}
      </span>
      <span class="unseen">{listed(said, 'unit')}</span>
    </>
  );
}

export function Legend({ room }: { room: RoomAnswer }): VNode {
  const isHangman = room.members?.[0]?.points !== undefined;
  return (
    <p class="note legend" aria-hidden="true">
      {(Object.keys(MARKS) as Outcome[]).map((outcome) => (
        <span key={outcome}>
          {MARKS[outcome]} {t(outcome)}
        </span>
      ))}
      {isHangman && <span>💡 {t('tableHintsKey')}</span>}
      <span>{t(isHangman ? 'tableChancesKey' : 'tablePointsKey')}</span>
    </p>
  );
}
