// Writes each built-in list as a module, `wickedwords/lists/NAME`, so that an app bundles only the lists that it
// imports and needs no parser. Only the published package needs the modules, so the usual build skips this script.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInLists, COMPACT_LIST } from '../../files/built-in-lists';
import { readList } from '../../files/list-file';
import type { ListFile } from '../../files/list-source';
import { DIST } from '../../files/package-paths';

const FOLDER = join(DIST, 'lists');
const TYPES = "declare const list: import('../types/clients/local/index').DeviceList;\nexport = list;\n";

/** Each word is written once, in a row with all that is known of it, because that compresses best. */
function moduleOf(file: ListFile): string {
  const { language, byLength, levels, spellings } = readList(file);
  const rows = [...byLength].map(([length, entries]) => [
    length,
    [...entries].map(([text, meaning]) =>
      [text, meaning, levels?.get(text), spellings?.get(text)].join('\t').trimEnd(),
    ),
  ]);
  const rest = JSON.stringify({ language, topic: file.topic, cluesAreMeanings: true, leftOut: [] });
  return `const list = { ...${rest}, byLength: new Map(), levels: new Map(), spellings: new Map() };
for (const [length, rows] of ${JSON.stringify(rows)}) {
  const entries = new Map();
  list.byLength.set(length, entries);
  for (const row of rows) {
    const [text, meaning, level, spelling] = row.split('\\t');
    entries.set(text, meaning || undefined);
    if (level) list.levels.set(text, level);
    if (spelling) list.spellings.set(text, spelling);
  }
}
module.exports = list;
`;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
writeFileSync(join(FOLDER, 'list.d.ts'), TYPES);
for (const file of [COMPACT_LIST, ...builtInLists('all')])
  writeFileSync(join(FOLDER, `${file.name}.js`), moduleOf(file));
