// Writes each built-in list as a module, `wickedwords/lists/NAME`, so that an app bundles only the lists that it
// imports and needs no parser. Only the published package needs the modules, so the usual build skips this script.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInLists } from '../../files/built-in-lists';
import { openList } from '../../files/list-file';
import type { ListFile } from '../../files/list-source';
import { DIST } from '../../files/package-paths';

const FOLDER = join(DIST, 'lists');
const TYPES = "declare const list: import('../types/clients/local/index').DeviceList;\nexport = list;\n";

function mapOf(map: ReadonlyMap<string, string> = new Map()): string {
  return `new Map(${JSON.stringify([...map])})`;
}

function moduleOf(file: ListFile): string {
  const { language, byLength, levels, spellings } = openList(file).all();
  const lengths = [...byLength].map(([length, entries]) => {
    const pairs = [...entries].map(([text, meaning]) => (meaning ? [text, meaning] : [text]));
    return `[${length},new Map(${JSON.stringify(pairs)})]`;
  });
  const rest = JSON.stringify({ language, topic: file.topic, cluesAreMeanings: true, leftOut: [] });
  return `module.exports = { ...${rest}, levels: ${mapOf(levels)}, spellings: ${mapOf(spellings)}, byLength: new Map([\n${lengths.join(',\n')}\n]) };\n`;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
writeFileSync(join(FOLDER, 'list.d.ts'), TYPES);
for (const file of builtInLists('all')) writeFileSync(join(FOLDER, `${file.name}.js`), moduleOf(file));
