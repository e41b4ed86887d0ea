// The screen at `#room=CODE`, as a newcomer, a member or the host sees it.
import type { VNode } from 'preact';
import { isolated, Sentence } from '../../boards/sentence';
import { mustKeepLink } from '../../store/host';
import { read } from '../../store/loader';
import { roomQuery } from '../../store/room-query';
import { isLocked, isNewcomer } from '../../store/state';
import { t } from '../../text';
import { ForHost, KeepLink, Locked } from '../host';
import { AskFirst, FailureNotice, fieldsOf, Screen } from '../parts';
import { NewPlayer } from '../player';
import type { Props } from '../props';
import { Invite } from './invite';
import { memberName, roomTitle } from './names';
import { CodeForm, MemberNameField, Refusal, type RoomProps, Submit } from './parts';
import { Manage, Results } from './results';
import { Cell, Legend, outcomeOf } from './table';

export function Room(props: Props): VNode {
  const { state, events } = props;
  const { place } = state.visit;
  const { value: room, failure } = read(state, roomQuery(state)) ?? {};
  // The backend refuses a code that is far too long as an invalid request.
  if (failure?.code === 'room_not_found' || failure?.code === 'invalid_request') {
    return (
      <Screen key="gone" title={t('roomsTitle')}>
        <Refusal failure={{ ...failure, code: 'room_not_found' }} />
        <CodeForm {...props} code={place.kind === 'room' ? place.id : ''} />
      </Screen>
    );
  }
  return (
    <Screen key={room?.room} title={room ? roomTitle(room) : t('roomsTitle')}>
      <FailureNotice failure={failure} onRetry={events.retry} />
      {room && (room.words ? <HostedQuiz {...props} room={room} /> : <Visited {...props} room={room} />)}
    </Screen>
  );
}

/** The host's own link must never be projected, so she keeps it before the room is shown. */
function HostedQuiz(props: RoomProps): VNode {
  const { saved } = props.state;
  if (isLocked(saved)) return <Locked {...props} />;
  if (mustKeepLink(saved)) return <KeepLink {...props} />;
  return (
    <ForHost {...props}>
      <div class="projected">
        <Invite room={props.room} />
        <Results {...props} />
        <Manage {...props} />
      </div>
    </ForHost>
  );
}

function Visited(props: RoomProps): VNode {
  const { kind, member, isHost } = props.room;
  if (kind === 'quiz') return member ? <OwnQuiz {...props} /> : <Join {...props} />;
  return (
    <>
      {!member && <Join {...props} />}
      {(member || isHost) && (
        <>
          <Results {...props} />
          <Invite room={props.room} />
          {isHost ? <Manage {...props} /> : <Leave {...props} />}
        </>
      )}
    </>
  );
}

function Join({ room, ...props }: RoomProps): VNode {
  const { state, events } = props;
  const { rounds, open } = room;
  return (
    <form class="card" onSubmit={(event) => events.joinRoom(fieldsOf(event).name)}>
      <p>{rounds ? t('quizInvitation', { count: rounds }) : t('leagueAbout')}</p>
      <MemberNameField {...props} />
      <p class="note">{t(rounds ? 'quizWhoSees' : 'leagueWhoSees')}</p>
      <Refusal failure={open ? state.visit.failure : { code: 'room_closed', message: '' }} />
      <div class="actions">
        <Submit {...props} label={t('roomJoin')} />
        {!isNewcomer(state) && <NewPlayer {...props} />}
      </div>
    </form>
  );
}

/** A pupil's own row shows no word, since the next pupil at the device may be looking on. */
function OwnQuiz(props: RoomProps): VNode {
  const { room, rounds = 0, members: [own] = [] } = props.room;
  const round = 1 + own.games.findIndex((game) => !game || game.status === 'playing');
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
        <Legend room={props.room} />
        <div class="actions">
          {round > 0 && (
            <button
              type="button"
              class="primary"
              onClick={() => props.events.go({ kind: 'round', room, round, rounds }, { isSure: true })}
            >
              {t('quizNext')}
            </button>
          )}
          <NewPlayer {...props} />
        </div>
      </section>
      <Leave {...props} />
    </>
  );
}

function Leave({ state, events, room }: RoomProps): VNode {
  return (
    <div class="stack">
      <Refusal failure={state.visit.failure} />
      <AskFirst
        label={t('roomLeave')}
        question={t('roomLeaveQuestion')}
        yes={t('roomLeaveYes')}
        onYes={events.leaveRoom}
      >
        <p>{t(room.kind === 'quiz' ? 'quizLeaveAbout' : 'leagueLeaveAbout')}</p>
      </AskFirst>
    </div>
  );
}
