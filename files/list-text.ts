import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_LIST_BYTES } from '../shared/limits';
import { causeOf, UserError } from './user-error';

/** Reads UTF-8, or UTF-16 with the byte order mark that Notepad and Excel write. */
export function readListText(path: string): string {
  const text = legacyHookDecode(readBounded(path));
  if (text.includes('\ufffd') || text.includes('\0')) {
    throw new UserError(`${path} holds bytes that are not readable text. Save it as UTF-8 (in Excel, as "CSV UTF-8").`);
  }
  return text;
}

/** A pipe has no size to check in advance, so the size limit is also enforced while reading. */
function readBounded(path: string): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const stats = fstatSync(file);
    if (stats.size <= MAX_LIST_BYTES) {
      const bytes = Buffer.allocUnsafe((stats.isFile() ? stats.size : MAX_LIST_BYTES) + 1);
      let size = 0;
      for (let count = 1; count > 0 && size < bytes.length; size += count) {
        count = readSync(file, bytes, size, bytes.length - size, null);
      }
      if (size <= MAX_LIST_BYTES) return bytes.subarray(0, size);
    }
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  throw new UserError(`${path} is larger than 50 MB. Split it into smaller lists.`);
}
