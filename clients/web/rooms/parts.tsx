// Small pieces that several of the rooms' screens use.
import type { ComponentProps, VNode } from 'preact';
import { MAX_TITLE_LENGTH, type RoomAnswer } from '../../http';
import { go, roomWithCode, routeOfLink } from '../platform';
import { t } from '../text';
import { Field, fieldsOf, Submit } from '../ui';

export interface RoomProps {
  readonly room: RoomAnswer;
  /** Fetches the room again. */
  readonly reload: () => void;
}

/** A code is shown in two halves, which are easier to read out and to copy. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

export function TitleField(input: ComponentProps<'input'>): VNode {
  return <Field label={t('roomTitle')} name="title" maxLength={MAX_TITLE_LENGTH} {...input} />;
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
      <Field
        label={t('roomCode')}
        name="code"
        class="code"
        required
        defaultValue={code}
        autocapitalize="characters"
        spellcheck={false}
        dir="ltr"
      />
      <Submit label={t('roomsGo')} />
    </form>
  );
}
