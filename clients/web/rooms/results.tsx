// A room's whole table, and what its host can do.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../platform';
import { currentProfile } from '../players/tab';
import { LOCALE, t } from '../text';
import { AskFirst, Button, Card, FailureNotice, Select } from '../ui';
import { backToRooms, deleteRoom, removeMember, setRoomOpen } from './actions';
import { downloadResults } from './download';
import { LeagueDaily } from './entrances';
import { memberName } from './names';
import type { RoomProps } from './parts';
import { Legend, rowsOf, Table } from './table';

export function Results({ room, reload }: RoomProps): VNode {
  const { words, members = [] } = room;
  // The screen may be projected, so each visit begins with the words and the guesses hidden.
  const [showsWords, setShowsWords] = useState(false);
  return (
    <section class="card results">
      <h3>{t('tableMembers', { count: members.length })}</h3>
      <LeagueDaily room={room} />
      <div class="actions">
        {words && (
          <Button
            label={t(showsWords ? 'quizHideWords' : 'quizShowWords')}
            onClick={() => setShowsWords(!showsWords)}
          />
        )}
        <Button label={t('refresh')} onClick={reload} />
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
    <Card title={t('manageTitle')}>
      <div class="actions">
        <Button primary label={t('manageDownload')} onClick={() => run(() => downloadResults(profile, room.room))} />
        <Button
          label={t(room.open ? 'manageClose' : 'manageOpen')}
          onClick={() => run(() => setRoomOpen(profile, room, !room.open), reload)}
        />
        <AskFirst
          label={t('manageDelete')}
          question={t('manageDeleteQuestion')}
          about={t('manageDeleteAbout')}
          yes={t('deleteYes')}
          onYes={() => deleteRoom(profile, room)}
          onDone={backToRooms}
        />
      </div>
      <FailureNotice failure={failure} />
      <RemoveMember room={room} reload={reload} />
      {room.kind === 'quiz' && <p class="note">{t('manageExpiry', { date })}</p>}
    </Card>
  );
}

function RemoveMember({ room, reload }: RoomProps): VNode | null {
  const [picked, setPicked] = useState('');
  const rows = rowsOf(room);
  const row = rows.find(({ member }) => member === picked);
  if (rows.length === 0) return null;
  return (
    <div class="stack">
      <Select label={t('manageMember')} value={row ? picked : ''} onPick={setPicked}>
        {[['', t('managePick')], ...rows.map((each) => [each.member, memberName(each)] as const)]}
      </Select>
      {row && (
        <AskFirst
          label={t('manageRemove')}
          question={t('manageRemoveQuestion', { name: memberName(row) })}
          about={t('manageRemoveAbout')}
          yes={t('manageRemoveYes')}
          onYes={() => removeMember(currentProfile(), room, picked)}
          onDone={reload}
        />
      )}
    </div>
  );
}
