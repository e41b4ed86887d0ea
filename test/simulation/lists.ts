import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileLists } from '../../files/compile-lists';
import { listFileAt } from '../../files/list-file';

// None of these is part of a field's name or of a message, so finding one in a text is a leak.
export const WORDS = 'bridge fridge bright fright plight slight bundle candle handle kindle fumble humble jumble'
  .concat(' mumble tumble babble bubble muddle puddle fiddle riddle pillow willow yellow')
  .split(' ');

export const ANY_WORD = new RegExp(WORDS.join('|'));

function compile() {
  const folder = mkdtempSync(join(tmpdir(), 'wickedwords-simulation-'));
  writeFileSync(join(folder, 'en.txt'), WORDS.join('\n'));
  const { catalogueHash } = compileLists({ files: [listFileAt(join(folder, 'en.txt'))] }, folder);
  const keys = ['buckets', 'catalogues'].flatMap((kind) =>
    readdirSync(join(folder, kind)).map((hash) => `${kind}/${hash}`),
  );
  const objects = new Map(keys.map((key) => [key, readFileSync(join(folder, key))]));
  rmSync(folder, { recursive: true });
  return {
    objects,
    environment: { CATALOGUE_HASH: catalogueHash, BUCKET_CACHE_BYTES: '1000000', TABLE_NAME: 'games' },
  };
}

export const COMPILED = compile();
