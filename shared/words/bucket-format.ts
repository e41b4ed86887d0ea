// A bucket as stored: the header's size (4 bytes), a JSON header, then little-endian arrays, each
// aligned to 4 bytes. Reading one makes views of those arrays and copies nothing.
import { Bucket } from './bucket';
import type { Column } from './column';
import type { Numbers } from './numbers';

const BUCKET_FORMAT = 1;
const ARRAY_OF_WIDTH = { 1: Uint8Array, 2: Uint16Array, 4: Int32Array };

type Section = [offset: number, count: number, width: keyof typeof ARRAY_OF_WIDTH];

interface Header {
  format: number;
  language: string;
  length: number;
  cells: Section;
  keys: { key: string; characters: string; reveals: Section; samples: Section; holders: Section }[];
  clues?: { text: Section; ends: Section };
}

function aligned(size: number): number {
  return Math.ceil(size / 4) * 4;
}

export function encodeBucket(bucket: Bucket): Uint8Array {
  const arrays: { offset: number; array: Numbers }[] = [];
  let bodySize = 0;

  function section(array: Numbers): Section {
    const offset = bodySize;
    arrays.push({ offset, array });
    bodySize += aligned(array.byteLength);
    return [offset, array.length, array.BYTES_PER_ELEMENT as Section[2]];
  }

  const clues = encodeClues(bucket);
  const header: Header = {
    format: BUCKET_FORMAT,
    language: bucket.language,
    length: bucket.length,
    cells: section(bucket.cells),
    keys: [...bucket.parts.characters].map(([key, characters]) => {
      const { reveals, samples, holders } = bucket.column(key);
      return { key, characters, reveals: section(reveals), samples: section(samples), holders: section(holders) };
    }),
    clues: clues && { text: section(clues.text), ends: section(clues.ends) },
  };
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  const bodyStart = aligned(4 + headerBytes.length);
  const bytes = new Uint8Array(bodyStart + bodySize);
  new DataView(bytes.buffer).setUint32(0, headerBytes.length, true);
  bytes.set(headerBytes, 4);
  for (const { offset, array } of arrays) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), bodyStart + offset);
  }
  return bytes;
}

function encodeClues(bucket: Bucket): { text: Uint8Array; ends: Int32Array } | undefined {
  const { clueOf } = bucket.parts;
  if (!clueOf) return undefined;
  const clues = Array.from({ length: bucket.size }, (_, word) => clueOf(word) ?? '');
  const encoder = new TextEncoder();
  let end = 0;
  const ends = Int32Array.from(clues, (clue) => {
    end += encoder.encode(clue).length;
    return end;
  });
  return { text: encoder.encode(clues.join('')), ends };
}

/** `bytes` must begin at a multiple of 4 in their buffer, as Node's buffers do. */
export function decodeBucket(bytes: Uint8Array): Bucket {
  const buffer = bytes.buffer as ArrayBuffer;
  const headerSize = new DataView(buffer, bytes.byteOffset).getUint32(0, true);
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(4, 4 + headerSize)));
  if (header.format !== BUCKET_FORMAT) throw new Error(`Bucket format ${header.format} needs a later version`);
  const bodyStart = bytes.byteOffset + aligned(4 + headerSize);

  function view([offset, count, width]: Section): Numbers {
    return new ARRAY_OF_WIDTH[width](buffer, bodyStart + offset, count);
  }

  const columns = new Map<string, Column>();
  for (const { key, reveals, samples, holders } of header.keys) {
    columns.set(key, { reveals: view(reveals), samples: view(samples), holders: view(holders) as Int32Array });
  }
  return new Bucket({
    language: header.language,
    length: header.length,
    cells: view(header.cells),
    characters: new Map(header.keys.map(({ key, characters }) => [key, characters])),
    columns,
    clueOf: header.clues && clueReader(view(header.clues.text), view(header.clues.ends)),
  });
}

function clueReader(text: Numbers, ends: Numbers): (word: number) => string | undefined {
  return (word) => new TextDecoder().decode(text.subarray(word === 0 ? 0 : ends[word - 1], ends[word])) || undefined;
}
