import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../state/use-table';
import { closeDialogAround, Dialog } from './dialog';

export function GiveUp({ table }: { table: Table }): VNode {
  const [isAsking, setAsking] = useState(false);

  function resign(event: Event): void {
    closeDialogAround(event);
    void table.play((session) => session.resign());
  }

  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Give up
      </button>
      {isAsking && (
        <Dialog title="Give up this game?" onClose={() => setAsking(false)}>
          <div class="actions">
            <button type="button" onClick={closeDialogAround}>
              Keep playing
            </button>
            <button type="button" class="primary" onClick={resign}>
              Show the word
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
