import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListAnswer, Mode } from '../../http';
import { currentSettings, openNew } from '../state/opening';
import type { Settings } from '../state/storage';
import type { Table } from '../state/use-table';
import { counted, MODES } from '../wording';
import { closeDialogAround, Dialog, FormEnd } from './dialog';

export function OptionsDialog({ table, onClose }: { table: Table; onClose: () => void }): VNode {
  const [settings, setSettings] = useState(currentSettings);
  const [lists, setLists] = useState<readonly ListAnswer[]>([]);
  const [failure, setFailure] = useState('');
  useEffect(() => {
    table.client.lists().then(setLists, (error: Error) => setFailure(error.message));
  }, [table.client]);

  const change = (changed: Partial<Settings>): void => setSettings((old) => ({ ...old, ...changed }));
  const isCrissCross = settings.mode === 'criss-cross';
  const lengthsOf = (list: ListAnswer): [string, number][] =>
    Object.entries(isCrissCross ? list.crissCrossLengths : list.lengths);
  const playable = lists.filter((list) => lengthsOf(list).length > 0);
  const list = playable.find(({ name }) => name === settings.list) ?? playable[0];

  function start(event: Event): void {
    event.preventDefault();
    closeDialogAround(event);
    table.open((client) => openNew(client, { ...settings, list: list?.name }));
  }

  return (
    <Dialog title="Options" onClose={onClose}>
      <form onSubmit={start}>
        <label>
          Mode
          <select
            value={settings.mode}
            onChange={(event) => change({ mode: event.currentTarget.value as Mode, length: undefined })}
          >
            {Object.entries(MODES).map(([mode, { name }]) => (
              <option key={mode} value={mode}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Word list
          <select
            value={list?.name}
            onChange={(event) => change({ list: event.currentTarget.value, length: undefined })}
          >
            {playable.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Length
          <select
            value={settings.length ?? ''}
            onChange={(event) => change({ length: Number(event.currentTarget.value) || undefined })}
          >
            <option value="">Any</option>
            {list &&
              lengthsOf(list).map(([length, count]) => (
                <option key={length} value={length}>
                  {length} ({counted(count, 'word')})
                </option>
              ))}
          </select>
        </label>
        {!isCrissCross && (
          <label>
            Misses
            <input
              type="number"
              min={1}
              max={50}
              placeholder="As usual"
              value={settings.maxMisses ?? ''}
              onInput={(event) => change({ maxMisses: event.currentTarget.valueAsNumber || undefined })}
            />
          </label>
        )}
        <FormEnd failure={failure} submit="Start" />
      </form>
    </Dialog>
  );
}
