// The three ways into a room, large enough to project.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import type { RoomAnswer } from '../../http';
import { linkTo } from '../platform';
import { t } from '../text';
import { Copyable, isolated, Paragraph } from '../ui';
import { spacedCode } from './parts';

/** The QR standard asks for a blank border of four modules. */
const QUIET_ZONE = 4;

export function Invite({ room: { room, open } }: { room: RoomAnswer }): VNode {
  const link = linkTo({ kind: 'room', id: room });
  const qrCode = useMemo(() => encodeURIComponent(renderSVG(link, { border: QUIET_ZONE })), [link]);
  const address = linkTo({ kind: 'rooms' }).replace(/^https?:\/\//, '');
  return (
    <section class="card invite">
      {!open && <p class="notice">{t('roomIsClosed')}</p>}
      <Paragraph text={t('roomHowToJoin', { address: isolated(address) })} />
      <code translate={false} dir="ltr">
        {spacedCode(room)}
      </code>
      <img src={`data:image/svg+xml,${qrCode}`} alt={t('roomQrCode')} />
      <Copyable text={link} label={t('copyLink')} />
    </section>
  );
}
