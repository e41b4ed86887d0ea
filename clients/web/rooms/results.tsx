// A room's whole table, and what its host can do.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomAnswer } from '../../http';
import { MODES } from '../modes';
import { useAction } from '../platform/action';
import { today } from '../platform/clock';
import { go, redirect } from '../platform/router';
import { currentProfile } from '../players/tab';
import { LOCALE, t } from '../text';
import { AskFirst } from '../ui/parts';
import { listName } from '../ui/wording';
import { deleteRoom, fetchCsv, removeMember, setRoomOpen } from './actions';
import { memberName, roomTitle } from './names';
import { Refusal, type RoomProps } from './parts';
import { Legend, rowsOf, Table } from './table';

export function Results({ room, reload }: RoomProps): VNode {
  const { mode, list, words, members = [] } = room;
  // The screen may be projected, so each visit begins with the words and the guesses hidden.
  const [showsWords, setShowsWords] = useState(false);
  return (
    <section class="card results">
      <hgroup class="spread">
        <h3>{t('tableMembers', { count: members.length })}</h3>
        {list && (
          <p class="note">
            {MODES[mode].name} · <bdi>{listName(list)}</bdi>
          </p>
        )}
      </hgroup>
      <div class="actions">
        {list && (
          <button type="button" class="primary" onClick={() => go({ kind: 'daily', date: today.value, mode, list })}>
            {t('leaguePlay')}
          </button>
        )}
        {words && (
          <button type="button" onClick={() => setShowsWords(!showsWords)}>
            {t(showsWords ? 'quizHideWords' : 'quizShowWords')}
          </button>
        )}
        <button type="button" onClick={reload}>
          {t('challengeRefresh')}
        </button>
      </div>
      <Table room={room} showsWords={showsWords} />
      {members.length > 0 && <Legend room={room} />}
      {showsWords && (
        <ol class="answers">
          {words?.map(({ secret, clue }, place) => (
            <li key={place}>
              <bdi translate={false}>{secret}</bdi> <bdi class="note">{clue}</bdi>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

export function Manage({ room, reload }: RoomProps): VNode {
  const profile = currentProfile();
  const { run, failure } = useAction();
  const date = new Date(room.expiresAt).toLocaleDateString(LOCALE, { dateStyle: 'long' });
  return (
    <section class="card">
      <h3>{t('manageTitle')}</h3>
      <div class="actions">
        <button
          type="button"
          class="primary"
          onClick={() =>
            run(
              () => fetchCsv(profile, room),
              (csv) => download(csv, room),
            )
          }
        >
          {t('manageDownload')}
        </button>
        <button type="button" onClick={() => run(() => setRoomOpen(profile, room, !room.open), reload)}>
          {t(room.open ? 'manageClose' : 'manageOpen')}
        </button>
        <AskFirst
          label={t('manageDelete')}
          question={t('manageDeleteQuestion')}
          yes={t('challengeDeleteYes')}
          onYes={() =>
            run(
              () => deleteRoom(profile, room),
              () => redirect({ kind: 'rooms' }),
            )
          }
        >
          <p>{t('manageDeleteAbout')}</p>
        </AskFirst>
      </div>
      <Refusal failure={failure} />
      <RemoveMember room={room} onRemove={(member) => run(() => removeMember(profile, room, member), reload)} />
      {room.kind === 'quiz' && <p class="note">{t('manageExpiry', { date })}</p>}
    </section>
  );
}

function RemoveMember({ room, onRemove }: { room: RoomAnswer; onRemove: (member: string) => void }): VNode | null {
  const [picked, setPicked] = useState('');
  const rows = rowsOf(room);
  const row = rows.find(({ member }) => member === picked);
  if (rows.length === 0) return null;
  return (
    <div class="stack">
      <label>
        {t('manageMember')}
        <select value={row ? picked : ''} onInput={(event) => setPicked(event.currentTarget.value)}>
          <option value="">{t('managePick')}</option>
          {rows.map((each) => (
            <option key={each.member} value={each.member} translate={false}>
              {memberName(each)}
            </option>
          ))}
        </select>
      </label>
      {row && (
        <AskFirst
          label={t('manageRemove')}
          question={t('manageRemoveQuestion', { name: memberName(row) })}
          yes={t('manageRemoveYes')}
          onYes={() => onRemove(picked)}
        >
          <p>{t('manageRemoveAbout')}</p>
        </AskFirst>
      )}
    </div>
  );
}

/** The browser replaces whatever in the title cannot stand in a file's name. */
function download(csv: string, room: RoomAnswer): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = `${roomTitle(room)} ${room.room}.csv`;
  link.click();
}
