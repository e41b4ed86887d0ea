// A stored bucket has a 4-byte header size, a JSON header, and then little-endian arrays that are aligned to 4 bytes.
// Decoding is zero-copy: it creates typed-array views of those arrays.
import { alphabetOf } from './alphabet';
import { Bucket, type Group, type Numbers } from './bucket';
import { buildKeyIndex } from './reveals';

/**
 * Bucket format 2 had no spellings and no labels. Format 1 also had no `keyOrder` and no meanings, and its indexes had
 * another layout, so they are ignored.
 */
const BUCKET_FORMAT = 3;
/** The size is limited because a cold Lambda must fetch, verify and index a bucket within one request's deadline. */
const MAX_BUCKET_BYTES = 64 * 2 ** 20;
/**
 * Indexes are stored only if a bucket's words times its keys fall in this range. A smaller bucket is quick to index,
 * and for a larger one, building one key's index is faster than downloading them all.
 */
const STORED_INDEXES = { from: 10_000, to: 2_000_000 };
const ARRAY_OF_WIDTH = { 1: Uint8Array, 2: Uint16Array, 4: Int32Array };

type Section = [offset: number, count: number, width: keyof typeof ARRAY_OF_WIDTH];

/** One text for each word is stored as UTF-8, with the offset at which each ends. */
interface TextSections {
  text: Section;
  ends: Section;
}

interface Header {
  format: number;
  language: string;
  length: number;
  cells: Section;
  keys: { key: string; characters: string }[];
  keyOrder?: string;
  /**
   * Each key has one index. `holders` is the bitset of the words that contain the key, and `hits` has each group's
   * count, tiles and sample.
   */
  indexes?: { holders: Section; groupOf: Section; hits: Section }[];
  clues?: TextSections & { areMeanings?: boolean };
  spellings?: TextSections;
  labels?: Section;
}

function aligned(size: number): number {
  return Math.ceil(size / 4) * 4;
}

/** Serialises a bucket, and throws a RangeError if it is too large to be served. */
export function encodeBucket(bucket: Bucket): Uint8Array {
  const arrays: { offset: number; array: Numbers }[] = [];
  let bodySize = 0;

  function section(array: Numbers): Section {
    const offset = bodySize;
    arrays.push({ offset, array });
    bodySize += aligned(array.byteLength);
    return [offset, array.length, array.BYTES_PER_ELEMENT as Section[2]];
  }

  function textSections(textOf: (word: number) => string | undefined): TextSections {
    const { text, ends } = encodeTexts(Array.from({ length: bucket.size }, (_, word) => textOf(word) ?? ''));
    return { text: section(text), ends: section(ends) };
  }

  function indexSections(wordsWithKey: Numbers, keyNumber: number): NonNullable<Header['indexes']>[number] {
    const { hits, groupOf } = buildKeyIndex(bucket, keyNumber);
    const triples = new Int32Array(hits.flatMap(({ count, tiles, sample }) => [count, tiles, sample]));
    return { holders: section(wordsWithKey), groupOf: section(groupOf), hits: section(triples) };
  }

  const bulk = bucket.size * bucket.keys.length;
  const { language, length, cells, characters, keyOrder, clueOf, cluesAreMeanings, spellingOf, labels } = bucket.parts;
  const header: Header = {
    format: BUCKET_FORMAT,
    language,
    length,
    cells: section(cells),
    keys: [...characters].map(([key, revealed]) => ({ key, characters: revealed })),
    keyOrder: keyOrder?.(),
    indexes:
      bucket.canIndex && bulk >= STORED_INDEXES.from && bulk <= STORED_INDEXES.to
        ? bucket.wordsWithKey.map(indexSections)
        : undefined,
    clues: clueOf && { ...textSections(clueOf), areMeanings: cluesAreMeanings },
    spellings: spellingOf && textSections(spellingOf),
    labels: labels && section(labels),
  };
  if (bodySize > MAX_BUCKET_BYTES) {
    throw new RangeError(
      `The list's entries of length ${length} would take ${Math.ceil(bodySize / 2 ** 20)} MB, ` +
        `and no more than ${MAX_BUCKET_BYTES / 2 ** 20} MB can be loaded in time. Split it into smaller lists.`,
    );
  }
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

function encodeTexts(texts: readonly string[]): { text: Uint8Array; ends: Int32Array } {
  const encoder = new TextEncoder();
  const text = encoder.encode(texts.join(''));
  let end = 0;
  // Each text is encoded again over its own bytes, which gives its size without allocating an array.
  const ends = Int32Array.from(texts, (each) => {
    end += encoder.encodeInto(each, text.subarray(end)).written;
    return end;
  });
  return { text, ends };
}

/** Deserialises a bucket. `bytes` must start at a multiple of 4 in its buffer, as Node's buffers do. */
export function decodeBucket(bytes: Uint8Array): Bucket {
  const buffer = bytes.buffer as ArrayBuffer;
  const headerSize = new DataView(buffer, bytes.byteOffset).getUint32(0, true);
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(4, 4 + headerSize)));
  const { format, language, length, keyOrder, indexes, clues, spellings, labels } = header;
  if (format > BUCKET_FORMAT) throw new Error(`Bucket format ${format} needs a later version`);
  const bodyStart = bytes.byteOffset + aligned(4 + headerSize);

  function view([offset, count, width]: Section): Numbers {
    return new ARRAY_OF_WIDTH[width](buffer, bodyStart + offset, count);
  }

  // Some keys had other names in bucket format 1, so each stored key is mapped to its current name.
  const { keyOf } = alphabetOf(language);
  return new Bucket({
    language,
    length,
    cells: view(header.cells),
    characters: new Map(header.keys.map(({ key, characters }) => [key && (keyOf(key) || key), characters])),
    keyOrder: keyOrder === undefined ? undefined : () => keyOrder,
    clueOf: clues && textReader(view(clues.text), view(clues.ends)),
    cluesAreMeanings: clues?.areMeanings,
    spellingOf: spellings && textReader(view(spellings.text), view(spellings.ends)),
    labels: labels && view(labels),
    wordsWithKey: indexes?.map(({ holders }) => view(holders) as Int32Array),
    keyIndex:
      indexes &&
      ((keyNumber) => ({ hits: groupsIn(view(indexes[keyNumber].hits)), groupOf: view(indexes[keyNumber].groupOf) })),
  });
}

function groupsIn(triples: Numbers): Group[] {
  return Array.from({ length: triples.length / 3 }, (_, group) => ({
    count: triples[3 * group],
    tiles: triples[3 * group + 1],
    sample: triples[3 * group + 2],
  }));
}

function textReader(text: Numbers, ends: Numbers): (word: number) => string | undefined {
  return (word) => new TextDecoder().decode(text.subarray(word === 0 ? 0 : ends[word - 1], ends[word])) || undefined;
}
