// Small pieces that several of the rooms' screens use.
import type { VNode } from 'preact';
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH, type RoomAnswer } from '../../http';
import { roomWithCode, routeOfLink } from '../platform/address';
import type { Failure, FailureCode } from '../platform/failure';
import { go } from '../platform/router';
import { currentProfile } from '../players/tab';
import { type MessageKey, t } from '../text';
import { FailureNotice, fieldsOf } from '../ui/parts';
import { causeOf } from '../ui/wording';

export interface RoomProps {
  readonly room: RoomAnswer;
  /** Fetches the room again. */
  readonly reload: () => void;
}

const REFUSALS: Readonly<Partial<Record<FailureCode, Extract<MessageKey, `refused${string}`>>>> = {
  room_not_found: 'refusedNoRoom',
  room_closed: 'refusedClosed',
  room_full: 'refusedFull',
  name_taken: 'refusedNameTaken',
  too_many_rooms: 'refusedTooManyRooms',
  member_not_found: 'refusedNoMember',
  not_host: 'refusedNotHost',
  // The forms' own limits leave a name or a title as all that can make a request invalid.
  invalid_request: 'refusedName',
};

export function whyRefused(failure: Failure): string {
  const key = REFUSALS[failure.code];
  return key ? t(key) : causeOf(failure);
}

export function Refusal({ failure }: { failure?: Failure }): VNode {
  return <FailureNotice failure={failure} why={whyRefused} canRetry={false} />;
}

/** A code is shown in two halves, which are easier to read out and to copy. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

export function MemberNameField(): VNode {
  return (
    <label>
      {t('roomName')}
      <input
        name="name"
        required
        defaultValue={currentProfile().details.name}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        dir="auto"
      />
    </label>
  );
}

export function TitleField(): VNode {
  return (
    <label>
      {t('roomTitle')}
      <input name="title" maxLength={MAX_TITLE_LENGTH} autocomplete="off" dir="auto" />
    </label>
  );
}

/** An installed page has no address bar, so the field takes a room's link too. */
export function CodeForm({ code }: { code?: string }): VNode {
  function submit(event: Event): void {
    const typed = fieldsOf(event).code;
    const linked = routeOfLink(typed);
    go(linked.kind === 'room' ? linked : roomWithCode(typed));
  }

  return (
    <form class="card" onSubmit={submit}>
      <h3>{t('roomsJoin')}</h3>
      <label>
        {t('roomCode')}
        <input
          name="code"
          class="code"
          required
          defaultValue={code}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          dir="ltr"
        />
      </label>
      <button type="submit" class="primary">
        {t('roomsGo')}
      </button>
    </form>
  );
}
