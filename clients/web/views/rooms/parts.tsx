// Small pieces that several of the rooms' screens use.
import type { VNode } from 'preact';
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH, type RoomAnswer } from '../../../http';
import { placeOfLink, roomWithCode } from '../../store/address';
import type { Failure, FailureCode } from '../../store/failure';
import { type MessageKey, t } from '../../text';
import { causeOf } from '../../wording';
import { fieldsOf } from '../parts';
import type { Props } from '../props';

export interface RoomProps extends Props {
  readonly room: RoomAnswer;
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

export function Refusal({ failure, why = whyRefused }: { failure?: Failure; why?: typeof whyRefused }): VNode {
  return (
    <div class="notice" role="alert">
      {failure && <p>{why(failure)}</p>}
    </div>
  );
}

/** A code is shown in two halves, which are easier to read out and to copy. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

export function Submit({ state, label }: Props & { label: string }): VNode {
  return (
    <button type="submit" class={state.visit.isBusy ? 'waiting' : 'primary'}>
      {label}
    </button>
  );
}

export function MemberNameField({ state }: Props): VNode {
  return (
    <label>
      {t('roomName')}
      <input
        name="name"
        required
        defaultValue={state.saved.name}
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
export function CodeForm({ events, code }: Props & { code?: string }): VNode {
  function submit(event: Event): void {
    const typed = fieldsOf(event).code;
    const linked = placeOfLink(typed);
    events.go(linked.kind === 'room' ? linked : roomWithCode(typed));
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
