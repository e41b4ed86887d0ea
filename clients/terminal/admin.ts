import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { UserError } from '../../files/user-error';
import { discardDaily, findDrawnDaily } from '../../shared/actions/daily';
import { lookUp } from '../../shared/actions/find';
import { destroyChallenge } from '../../shared/actions/players';
import { destroy } from '../../shared/actions/rooms/lifecycle';
import { readRoom, roomNotFound } from '../../shared/actions/rooms/room';
import { signedInPlayer, subjectFrom } from '../../shared/actions/sign-in';
import { identityOf } from '../../shared/games/engine';
import type { DailyMode } from '../../shared/games/types';
import { printable } from '../../shared/words/text';
import { belongsTo, describePlayer, erasePlayer, playerNotFound } from './admin-player';
import { stats } from './admin-stats';
import { scan, type Table, type TableOptions, withTable } from './admin-table';

/** Each command is given only its own options. */
interface Options extends TableOptions {
  /** The target is the command's argument: an ID, a code or a date. */
  readonly target: string;
  readonly player?: string;
  readonly subject?: string;
  readonly jwtIssuer?: string;
  readonly yes?: boolean;
  readonly days: number;
  readonly mode: DailyMode;
  readonly list: string;
}

const COMMANDS = {
  stats,

  async export(table, options) {
    const player = playerIn(table, options.player ?? '', options);
    let isEmpty = true;
    for await (const attributes of scan(table)) {
      if (player && !belongsTo(player, attributes)) continue;
      isEmpty = false;
      const json = JSON.stringify(attributes, (_, value) => (value instanceof Set ? [...value] : value));
      // Waiting for a slow reader keeps the table from piling up in memory.
      if (!process.stdout.write(`${printable(json)}\n`)) await once(process.stdout, 'drain');
    }
    if (player && isEmpty) throw playerNotFound(player);
  },

  async erase(table, options) {
    const player = playerIn(table, options.target, options);
    await remove(await describePlayer(table, player), options.yes, () => erasePlayer(table, player));
  },

  async 'delete-room'({ ports }, { target, yes }) {
    const room = await readRoom(ports, idIn(target, 'room'));
    if (!room) throw roomNotFound();
    const { id, rounds, title = '', memberIds } = room;
    const what = `the ${rounds ? 'quiz' : 'league'} ${id} (title: "${title}"; members: ${memberIds.length})`;
    await remove(what, yes, () => destroy(ports, room));
  },

  async 'delete-challenge'({ ports }, { target, yes }) {
    const found = await lookUp(ports, 'challenge', idIn(target, 'challenge'));
    if (!found) throw new UserError('No challenge has this ID, or it has expired. Check the ID.');
    const { id, game } = found;
    const what = `the challenge ${id} and its results (secret: "${game.word}"; clue: "${game.clue ?? ''}")`;
    await remove(what, yes, () => destroyChallenge(ports, found));
  },

  async redraw({ ports }, { target: date, mode, list, yes }) {
    const found = await findDrawnDaily(ports, { date, mode, list });
    const what = `the ${mode} daily of ${date} on the list ${list}, "${identityOf(found.game)}", and its results`;
    await remove(what, yes, () => discardDaily(ports, { date, mode, list }, found));
  },
} satisfies Record<string, (table: Table, options: Options) => Promise<void>>;

export type AdminCommand = keyof typeof COMMANDS;

export function admin(name: AdminCommand, options: object): Promise<void> {
  return withTable(options, (table) => COMMANDS[name](table, options as Options));
}

/** The page's link to a thing will do in place of its ID. */
function idIn(typed: string, field: 'player' | 'room' | 'challenge'): string {
  return new RegExp(`[#&]${field}=([\\w-]+)`).exec(typed)?.[1] ?? typed.trim();
}

function playerIn({ ports }: Table, typed: string, { subject, jwtIssuer }: Options): string {
  return signedInPlayer({ ...ports, subject: subject && subjectFrom(jwtIssuer, subject) }) ?? idIn(typed, 'player');
}

/** Shows what is about to be removed, and removes it once the owner has agreed. */
async function remove(what: string, isAgreed: boolean | undefined, work: () => Promise<void>): Promise<void> {
  console.log(printable(`This removes ${what}.`));
  if (!isAgreed && !process.stdin.isTTY) throw new UserError('Nothing was changed. Add --yes to go ahead.');
  if (!isAgreed && !/^y(es)?$/i.test(await ask('Go ahead? [y/N] '))) throw new UserError('Nothing was changed.');
  await work();
  console.log('Done.');
}

async function ask(question: string): Promise<string> {
  process.stderr.write(question);
  const lines = createInterface({ input: process.stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value.trim();
}
