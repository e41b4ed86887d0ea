import { join } from 'node:path';

// This path is right both in the source and in the bundles, because files/ and dist/ are each one level below the root.
export const PACKAGE_ROOT = join(__dirname, '..');
export const DIST = join(PACKAGE_ROOT, 'dist');

export const TOPICS_FOLDER = join(DIST, 'words', 'topics');

export function builtInListPath(name: string): string {
  return join(DIST, 'words', `${name}.txt`);
}

export function lambdaFolder(name: string): string {
  return join(DIST, 'lambdas', name);
}
