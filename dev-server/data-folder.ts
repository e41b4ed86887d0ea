// `serve` and `admin` both open a data folder through this file.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { Level } from 'level';
import { DIST } from '../files/package-paths';
import { causeOf, UserError } from '../files/user-error';
import type { Service } from './listen';

/** Stops two programs from sharing a data folder. LevelDB's lock is released even after `kill -9`. */
export async function lockFolder(data: string): Promise<Pick<Service, 'stop'>> {
  mkdirSync(join(data, 'lock'), { recursive: true });
  // The folder will hold players' secret IDs, so Git must skip it. A folder that has other files is left as it is.
  if (readdirSync(data).length === 1) writeFileSync(join(data, '.gitignore'), '*\n');
  const lock = new Level(join(data, 'lock'));
  await lock.open().catch((error: Error) => {
    if ((error.cause as NodeJS.ErrnoException)?.code !== 'LEVEL_LOCKED') throw error;
    throw new UserError(`Cannot open ${data}: another backend is using it. Stop that one, or choose another --data.`);
  });
  return { stop: () => lock.close() };
}

/** Turns a failure of the data folder into one clear line. */
export async function inDataFolder<Result>(data: string, write: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    // Only file system and LevelDB errors have a code, so any other error is not the data folder's fault.
    const { code, path = data } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    if (resolve(path).startsWith(DIST + sep)) {
      throw new UserError(`Cannot read the package's own file ${path}: ${causeOf(error)}. Install wickedwords again.`);
    }
    throw new UserError(`Cannot keep games in ${data}: ${causeOf(error)}. Choose another --data.`);
  }
}
