// The screen at `#room=CODE`, as a newcomer, a member or the host sees it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RoomAnswer } from '../../http';
import { go, useAction } from '../platform';
import { hasHadSeveralPlayers } from '../players/actions';
import { BAD_NAME, NameField, SignOut, SomeoneElse } from '../players/parts';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { AskFirst, FailureNotice, fieldsOf, isolated, LoadNotice, Screen, Sentence, Submit } from '../ui';
import { backToRooms, joinRoom, leaveRoom } from './actions';
import { NextRound, nextRoundOf } from './entrances';
import { Invite } from './invite';
import { memberName, roomTitle } from './names';
import { CodeForm, type RoomProps } from './parts';
import { Manage, Results } from './results';
import { Cell, Legend, outcomeOf } from './table';
import { useRoom } from './use-room';

export function Room({ code }: { code: string }): VNode {
  const load = useRoom(code);
  const { value: room, failure, reload } = load;
  // The backend refuses a code that is far too long as an invalid request.
  if (failure?.code === 'room_not_found' || failure?.code === 'invalid_request') {
    return (
      <Screen key="gone" title={t('roomsTitle')}>
        <FailureNotice failure={{ code: 'room_not_found' }} />
        <CodeForm code={code} />
      </Screen>
    );
  }
  return (
    // The key makes a new screen once the room has come, so that a screen reader says its title.
    <Screen key={room?.room} title={room ? roomTitle(room) : t('roomsTitle')}>
      <LoadNotice load={load} />
      {room && <Contents room={room} reload={reload} />}
    </Screen>
  );
}

function Contents({ room, reload }: RoomProps): VNode {
  if (room.kind === 'league') return <League room={room} reload={reload} />;
  if (room.isHost) return <HostedQuiz room={room} reload={reload} />;
  return room.member ? <OwnQuiz room={room} reload={reload} /> : <Join room={room} reload={reload} />;
}

function HostedQuiz({ room, reload }: RoomProps): VNode {
  return (
    <div class="projected">
      <Invite room={room} />
      <Results room={room} reload={reload} />
      <Manage room={room} reload={reload} />
    </div>
  );
}

function League({ room, reload }: RoomProps): VNode {
  const { member, isHost } = room;
  return (
    <>
      {!member && <Join room={room} reload={reload} />}
      {(member || isHost) && (
        <>
          <Results room={room} reload={reload} />
          <Invite room={room} />
          {isHost ? <Manage room={room} reload={reload} /> : <Leave room={room} />}
        </>
      )}
    </>
  );
}

function Join({ room: { room, rounds, open }, reload }: RoomProps): VNode {
  const profile = currentProfile();
  const { run, isBusy, failure } = useAction();
  const wasRemoved = useMemo(() => profile.get(`room.${room}`) !== undefined, []);

  /** One who joins a quiz goes straight to its first word. */
  function submit(event: Event): void {
    const { name } = fieldsOf(event);
    const enter = (): void => (rounds ? go({ kind: 'round', room, round: 1, rounds }) : reload());
    void run(() => joinRoom(profile, room, name), enter);
  }

  return (
    <form class="card" onSubmit={submit}>
      <p>{rounds ? t('quizInvitation', { count: rounds }) : t('leagueAbout')}</p>
      {wasRemoved && <p class="notice">{t('roomRemoved')}</p>}
      <NameField required defaultValue={wasRemoved ? '' : profile.details.name} />
      <p class="note">{t(rounds ? 'quizWhoSees' : 'leagueWhoSees')}</p>
      <FailureNotice failure={failure ?? (open ? undefined : { code: 'room_closed' })} causes={BAD_NAME} />
      <div class="actions">
        <Submit isBusy={isBusy} label={t('roomJoin')} />
        {profile.get('player') && <SomeoneElse />}
      </div>
    </form>
  );
}

/** A pupil's own row shows no word, since the next pupil at the device may be looking on. */
function OwnQuiz({ room }: RoomProps): VNode {
  const { rounds = 0, members: [own] = [] } = room;
  const round = nextRoundOf(room);
  const name = isolated(memberName(own));
  return (
    <>
      <section class="card">
        <h3>
          <Sentence
            text={round ? t('quizPlayingAs', { name }) : t('quizFinished', { name, won: own.won, count: rounds })}
          />
        </h3>
        <ol class="own-words">
          {own.games.map((game, place) => (
            <li key={place} data-outcome={outcomeOf(game)}>
              <small>{t('quizWordNumber', { number: place + 1 })}</small>
              <Cell game={game} />
            </li>
          ))}
        </ol>
        <Legend room={room} />
        <div class="actions">
          {round > 0 && <NextRound room={room} />}
          {round === 0 && hasHadSeveralPlayers() ? <SignOut label={t('signOutForNext')} /> : <SomeoneElse />}
        </div>
      </section>
      <Leave room={room} />
    </>
  );
}

function Leave({ room }: { room: RoomAnswer }): VNode {
  return (
    <div class="stack">
      <AskFirst
        label={t('roomLeave')}
        question={t('roomLeaveQuestion')}
        about={t(room.kind === 'quiz' ? 'quizLeaveAbout' : 'leagueLeaveAbout')}
        yes={t('roomLeaveYes')}
        onYes={() => leaveRoom(currentProfile(), room)}
        onDone={backToRooms}
      />
    </div>
  );
}
