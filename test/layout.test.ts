import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { PACKAGE_ROOT } from '../files/package-paths';

/** Each import in a folder, as "file -> path from the root, or package". */
function importsIn(folder) {
  return readdirSync(join(PACKAGE_ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => {
      const path = join(PACKAGE_ROOT, folder, name);
      return [...readFileSync(path, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({
        file: join(folder, name),
        target: target.startsWith('.') ? relative(PACKAGE_ROOT, join(dirname(path), target)) : target,
      }));
    });
}

test.each([
  ['shared/games', /^shared\/(games|words|limits|outcome|random)/],
  ['shared/words', /^shared\/(words|limits|outcome)/],
  ['shared/lists', /^(shared\/(lists|words|limits)|papaparse)/],
  ['shared/api', /^(shared\/|valibot|@valibot)/],
  ['files', /^(files\/|shared\/|node:|@exodus|papaparse)/],
  ['shared/actions', /^shared\//],
  ['clients/http', /^(clients\/http|shared\/(api\/(route$|paths|types|problems)|games\/(types|registry)))/],
  ['clients/local', /^(clients\/(local|http)|shared\/|@emotion\/hash)/],
  ['clients/web', /^(clients\/web|clients\/http$|preact)/],
  ['infra', /^(infra|files|lambdas|shared|aws-cdk-lib|constructs|node:)/],
])('%s imports only %s', (folder, allowed) => {
  // The page loads this one file later, for games on the device.
  const imports = importsIn(folder).filter(({ file }) => file !== join('clients', 'web', 'device.ts'));
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ target }) => !allowed.test(target))).toEqual([]);
});

test('the lock file names no registry', () => {
  expect(readFileSync(join(PACKAGE_ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
