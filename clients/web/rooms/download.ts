import { type CsvWording, roomCsv } from '../../../shared/api/room-csv';
import { MODES } from '../modes';
import type { Profile } from '../saved/profiles';
import { LOCALE, t } from '../text';
import { fetchRoom } from './actions';
import { roomTitle } from './names';

const WORDING: CsvWording = {
  separator: (0.5).toLocaleString(LOCALE).includes(',') ? ';' : ',',
  totals: {
    rank: t('tableRank'),
    name: t('tableName'),
    won: t('tableWins'),
    points: t('tablePoints'),
    score: t('tablePoints'),
  },
  details: {
    result: t('tableResult'),
    points: t('tablePoints'),
    score: t('tablePoints'),
    hints: t('tableHintsKey'),
    missed: t('tableMissed'),
  },
  results: { won: t('won'), lost: t('lost'), playing: t('playing'), resigned: t('resigned') },
};

/** Saves the room's latest table as a spreadsheet in the page's language. */
export async function downloadResults(profile: Profile, code: string): Promise<void> {
  const room = await fetchRoom(profile, code);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([roomCsv(room, MODES[room.mode].board.measure, WORDING)], { type: 'text/csv' }),
  );
  // The browser replaces whatever in the title cannot stand in a file's name.
  link.download = `${roomTitle(room)} ${room.room}.csv`;
  link.click();
}
