import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import { PACKAGE_ROOT } from '../files/package-paths';

const SOURCE_FOLDERS = ['clients', 'dev-server', 'files', 'infra', 'lambdas', 'shared', 'site', 'tools'];

function filesIn(folder) {
  const names = readdirSync(join(PACKAGE_ROOT, folder), { recursive: true });
  return names.filter((name) => /\.tsx?$/.test(name)).map((name) => join(folder, name));
}

/** What a file imports, types included: a path from the root, or a package. */
function importsOf(file) {
  const text = readFileSync(join(PACKAGE_ROOT, file), 'utf8');
  return [...text.matchAll(/(?:from |import\(|require\()'([^']+)'/g)].map(([, target]) =>
    target.startsWith('.') ? relative(PACKAGE_ROOT, join(PACKAGE_ROOT, dirname(file), target)) : target,
  );
}

function sourceFileAt(path) {
  const stem = path.replace(/\.js$/, '');
  return ['.ts', '.tsx', '/index.ts'].map((end) => stem + end).filter((file) => existsSync(join(PACKAGE_ROOT, file)));
}

/** Each cycle that a depth-first search meets, as the files along it. */
function cyclesIn(graph) {
  const cycles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' -> '));
    if (path.includes(file) || done.has(file)) return;
    for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
    done.add(file);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

test.each([
  ['shared', /^(shared\/|valibot|@valibot|papaparse)/],
  ['shared/games', /^(shared\/(games|words|limits|outcome|random)|valibot)/],
  ['shared/words', /^shared\/(words|limits|outcome)/],
  ['shared/lists', /^(shared\/(lists|words|limits|games\/registry)|papaparse)/],
  ['files', /^(files\/|shared\/|node:|@exodus|papaparse)/],
  ['site', /^(site\/|files\/|shared\/|node:|color2k)/],
  ['lambdas', /^(?!clients|dev-server|infra|tools)/],
  ['clients/http', /^(clients\/http|shared\/(limits|api\/(route$|paths|types|problems)|games\/(types|registry)))/],
  ['clients/local', /^(clients\/(local|http)|shared\/|@emotion\/hash)/],
  [
    'clients/web',
    /^(clients\/web|clients\/http(\/storage)?$|shared\/(api\/room-csv|games\/(daily|criss-cross\/steps)|words\/level)$|preact|@preact\/signals$|@emotion\/hash$|uqr$)/,
  ],
  ['infra', /^(infra|files|site|lambdas|shared|aws-cdk-lib|constructs|node:|@aws-sdk)/],
])('%s imports only %s', (folder, allowed) => {
  // The page loads these two files later, for games on the device and for a pasted quiz.
  const files = filesIn(folder).filter((file) => !/web.(games.device|rooms.reader)\.ts$/.test(file));
  const imports = files.flatMap((file) => importsOf(file).map((target) => ({ file, target })));
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ target }) => !allowed.test(target))).toEqual([]);
});

test('no file imports itself through others, not even for a type', () => {
  expect(cyclesIn(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b'] })))).toEqual(['b -> c -> b']);
  const files = SOURCE_FOLDERS.flatMap(filesIn);
  expect(cyclesIn(new Map(files.map((file) => [file, importsOf(file).flatMap(sourceFileAt)])))).toEqual([]);
});

test('no folders of the page import each other in a circle', () => {
  const graph = new Map();
  // A feature's subfolders count as part of it.
  const folderOf = (file) => dirname(file).split('/').slice(0, 3).join('/');
  for (const file of filesIn('clients/web')) {
    const folder = folderOf(file);
    const imported = importsOf(file).flatMap(sourceFileAt).map(folderOf);
    graph.set(folder, new Set([...(graph.get(folder) ?? []), ...imported.filter((other) => other !== folder)]));
  }
  expect(graph.get('clients/web/board')).toContain('clients/web/modes');
  expect(cyclesIn(graph)).toEqual([]);
});

test('what runs in a browser is bundled from shared/ and clients/ alone, never from lambdas/', () => {
  const { metafile } = buildSync({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [
      'shared/index.ts',
      'clients/http/index.ts',
      'clients/local/index.ts',
      'clients/web/main.tsx',
      'clients/web/games/device.ts',
      'clients/web/rooms/reader.ts',
    ],
    outdir: 'unwritten',
    packages: 'external',
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(new Set(Object.keys(metafile.inputs).map((file) => file.split('/')[0]))).toEqual(
    new Set(['shared', 'clients']),
  );
});

test('the lock file names no registry', () => {
  expect(readFileSync(join(PACKAGE_ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
