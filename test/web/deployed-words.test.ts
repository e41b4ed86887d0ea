import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInListPath, lambdaFolder } from '../../files/package-paths';
import { parseBuiltIn } from '../../shared/words/built-in-format';
import { fileWith, folderWith } from '../support/folders';
import { wordsIn } from '../support/site';
import { synth } from '../support/synth';

function deviceFileIn(folder) {
  return wordsIn(readFileSync(join(folder, 'site/device.js'), 'utf8'));
}
const deviceWordsIn = (folder) => deviceFileIn(folder).match(/^[^\t\n]+/gm);

test('the device has the compact list, with its clues, levels and capitals', () => {
  const text = deviceFileIn(lambdaFolder('site'));
  expect(text).toBe(readFileSync(builtInListPath('en-compact'), 'utf8'));
  const { byLength, levels, spellings } = parseBuiltIn(text, 'en');
  expect(byLength.get(8).get('february')).toBe('the second month of the year');
  expect([levels.get('february'), spellings.get('february')]).toEqual(['easy', 'February']);
});

test("a stack's words for the device are the package's own, less the blocked ones, and never the owner's", () => {
  const blocked = deviceWordsIn(lambdaFolder('site')).slice(0, 20);
  const { outdir, functionBehind } = synth({
    words: folderWith({ 'en.txt': 'zzsecret' }),
    blockedWords: fileWith(blocked.join('\n').toUpperCase()),
  });
  const asset = functionBehind('GET /device.js').Code.S3Key.replace('.zip', '');
  const words = deviceWordsIn(join(outdir, `asset.${asset}`));
  expect(words.length).toBeGreaterThan(2000);
  expect(words.filter((word) => [...blocked, 'zzsecret'].includes(word))).toEqual([]);
});
