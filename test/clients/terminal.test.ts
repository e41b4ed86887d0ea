import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { version } from '../../package.json';
import { BIN } from '../../tools/harness/serve-process';
import { expectOneLine, run } from '../support/bin';
import { fileWith, folderWith } from '../support/folders';

const words = fileWith('bee\nsee\ncat\ncrushing\nbiddings\n');
const lines = (...each) => each.map((line) => `${line}\n`).join('');

describe('hangman', () => {
  test('prints each round exactly, with the groups for any fourth argument', async () => {
    expect(await run(['hangman', words, '3', '2', '0'], 'E\r\ns\r\nb')).toEqual({
      status: 0,
      stderr: '',
      stdout: lines(
        ...['3 words left.', '___', 'missed letters:  (2 chances left)', 'Enter your guess: E', '___:1', '_ee:2', ''],
        ...['2 words left.', '_ee', 'missed letters:  (2 chances left)', 'Enter your guess: s', 'see:1', '_ee:1', ''],
        ...['1 words left.', '_ee', 'missed letters: s (1 chances left)', 'Enter your guess: b', 'bee:1', ''],
        'You guessed the word: bee',
      ),
    });
  });

  test('a repeated, empty or non-letter guess costs nothing, and an escape is echoed as text', async () => {
    const { stdout, status } = await run(
      ['hangman', words, '3', '2'],
      lines('x', 'X', '', '7', 'ab', '\u001b[2J', 'y'),
    );
    expect(stdout.match(/\(1 chances left\)/g)).toHaveLength(6);
    expect(stdout).toContain('Enter your guess: \\u001b[2J\n');
    expect([status, stdout.endsWith('\n\nYou lost after 2 wrong guesses.\n')]).toEqual([0, true]);
  });

  test.each(['classic', 'wicked', 'nemesis'])('takes whole words in --mode %s', async (mode) => {
    const { stdout } = await run(
      ['hangman', fileWith('été\n', 'mots.fr.txt'), '3', '5', '--mode', mode],
      lines('eta', 'ETE'),
    );
    expect(stdout).toMatch(/missed letters: eta \(4 chances left\)\n.*\n\nYou guessed the word: été\n$/);
  });

  test('plays a built-in list by its name, from any folder', async () => {
    const { stdout } = await run(['hangman', 'en-large', '7', '26'], lines(...'abcdefghijklmnopqrstuvwxyz'), {
      cwd: folderWith(),
    });
    expect(stdout).toMatch(/You guessed the word: [a-z]{7}\n$/);
  });
});

test('--level draws from that third of the list, and piped output has no clue and no meaning', async () => {
  const list = fileWith('tee\tgolf\nten\tnumber\njab\tpunch\nteen\nplanet\nplants\njockey\n');
  const alphabet = lines(...'abcdefghijklmnopqrstuvwxyz');
  const ending = async (level) =>
    (await run(['hangman', list, '3', '26', '--mode', 'classic', '--level', level], alphabet)).stdout;
  const [easy, hard] = await Promise.all([ending('easy'), ending('hard')]);
  expect(easy).toMatch(/the word: tee\n$/);
  expect(hard).toMatch(/the word: jab\n$/);
  expect(easy).not.toContain('golf');
  const guesses = [2, 3, 3, 3, 4, 6].map((length) => 'z'.repeat(length));
  const { stdout } = await run(
    ['criss-cross', '--arbitrary-words', list, '--level', 'hard'],
    lines('s', 'ARBITRARY', ...guesses),
  );
  expect(stdout).toMatch(/was "jockey"\n$/);
});

test('--level gives Wicked its chances when MISSES is left out', async () => {
  expect((await run(['hangman', words, '3', '--level', 'easy'])).stdout).toContain('(16 chances left)');
});

describe('criss-cross', () => {
  const STEPS = ['cr', 'uit', 'cals', 'bsh', 'hsin', 'ijk', 'usherk'];

  test('asks again until it has a command, a difficulty and a fitting guess', async () => {
    const input = lines('S', 'h', 'easy', 'fixed', 'c', 'c1', ...STEPS, 'crush', 'crushing');
    const { stdout, status } = await run(['criss-cross', '--fixed-words', words], input);
    expect(stdout).toContain('quit game: \nS\n\nPlease enter a valid command: \n\n\nEnter an input action.');
    expect(stdout).toContain('19 points.\n\nDo you want a "FIXED" or "ARBITRARY" length word? easy\nDo you want');
    expect(stdout).toContain('Now enter Guess 1: c\nNow enter Guess 1: c1\nNow enter Guess 1: cr\n        | 1 |');
    expect(stdout.match(/\d+(?= Points)/g).slice(-7)).toEqual(['24', '5', '0', '10', '36', '14', '38']);
    expect(stdout).toMatch(/whole word: crushing\nYou have guessed the word correctly\. Congratulations\.\n$/);
    expect(status).toBe(0);
  });

  test('plays a nine-letter secret, and names it after a loss', async () => {
    const guesses = [2, 3, 4, 3, 4, 3, 5, 7, 9].map((length) => 'z'.repeat(length));
    const { stdout } = await run(['criss-cross', '--secret', 'Education'], lines('s', 'ARBITRARY', ...guesses));
    expect(stdout).toMatch(/Your guess was wrong\. The correct word was "education"\n$/);
  });

  test('draws from the built-in list, and quits on q', async () => {
    const { stdout } = await run(['criss-cross'], lines('s', 'FIXED', ...STEPS, 'zzzzzzzz'));
    expect(new Set(/was "(\w+)"/.exec(stdout)[1]).size).toBe(8);
    expect(await run(['criss-cross'], 'q\n')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/game: \nq\n$/),
    });
  });
});

test.each([
  [['hangman', 'missing.txt', '3', '5'], 1, /Cannot read missing\.txt: no such file/],
  [['hangman', 'two\nlines\u001b.txt', '3', '5'], 1, /two\\u000alines\\u001b/],
  [['hangman', 'en-animal', '3', '5'], 1, /neither a file nor a built-in list/],
  [['hangman', '.', '3', '5'], 1, /Cannot read \./],
  [['hangman', fileWith(''), '3', '5'], 1, /no usable entry/],
  [['hangman', words, '5', '5'], 1, /no word of length 5\. Its lengths are 3, 8\./],
  [['hangman', words, '99999999999', '5'], 1, /Its lengths are/],
  [['hangman', words, '3', '5'], 1, /input ended/],
  [['hangman', words, 'three', '5'], 2, /LENGTH.*whole number/],
  [['hangman', words, '3', '0'], 2, /MISSES.*from 1/],
  [['hangman', words, '3.5', '5'], 2, /whole number/],
  [['hangman', words, '3'], 2, /MISSES/],
  [['hangman', words, '3', '5', '--mode', 'kind'], 2, /classic, wicked, nemesis/],
  [['hangman', words, '3', '5', '--level', 'cruel'], 2, /easy, medium, hard/],
  [['criss-cross', '--secret', 'planet', '--level', 'easy'], 2, /cannot be used with/],
  [['criss-cross'], 1, /input ended/],
  [['criss-cross', '--secret', 'banana'], 2, /none repeated/],
  [['criss-cross', '--fixed-words', fileWith('biddings')], 1, /no word of 8 letters/],
  [['serve', '--port', '70000'], 2, /0 to 65535/],
  [['serve', '--host', ''], 2, /empty/],
  [['check', 'example'], 2, /http/],
  [['hangmen'], 2, /unknown command.*hangman/],
  [[], 2, /Name a command/],
])('%j ends with status %d and one line', async (args, status, message) =>
  expectOneLine(await run(args), status, message),
);

test('daily gives everyone with a list the same Wicked position, and shows the line that makes par', async () => {
  const first = await run(['daily'], ['7', ...'zqxjvkwyfbghmpduclotnraise'].join('\n'));
  const [opening, best, par] =
    /^Wicked daily of [\d-]{10}\. (Best possible: (\d+) miss(?:es)?)\. Given: [a-z ]+\.\nWords that fit: (?:[a-z]+, ){7,29}[a-z]+\n[a-z_]+\n/.exec(
      first.stdout,
    );
  const line = /with: (.*)/.exec(first.stdout)[1];
  expect(line.match(/ \(miss\)/g)).toHaveLength(Number(par));
  const second = await run(['daily', 'en'], line.replaceAll(' (miss)', '').replaceAll(', ', '\n'));
  expect(second.stdout).toContain(opening);
  const word = /You guessed the word: (.*)/.exec(second.stdout)[1];
  expect(second.stdout).toContain(`\nYour misses: ${par}. ${best},`);
  expect(second.stdout.match(/Words that fit: .*/g).at(-1)).toContain(word);
  expectOneLine(await run(['daily', '--date', '2020-01-01']), 1, /Choose a date from/);
});

test('a line with no end is refused', async () => {
  expectOneLine(await run(['hangman', words, '3', '5'], 'a'.repeat(3_000_000)), 1, /longer than 1 MB/);
});

test('a closed pipe ends it quietly, and a finished game ends it though input stays open', async () => {
  const closed = spawn(process.execPath, [BIN, 'hangman', words, '3', '5']);
  closed.stdout.destroy();
  expect(await Promise.all([text(closed.stderr), once(closed, 'exit')])).toEqual(['', [1, null]]);

  const open = spawn(process.execPath, [BIN, 'hangman', words, '3', '1']);
  open.stdin.write('z\n');
  expect(await once(open, 'exit')).toEqual([0, null]);
});

test('words shows the entries and each line left out', async () => {
  const { stdout, status } = await run(['words', fileWith('Niño\tchico\nsol\n\nя\u001b\n', 'a.es.txt')]);
  expect(stdout).toMatch(/Alphabet: abcdefghijklmnñ.*\nEntries: 2\nWith a clue: 1\n/);
  expect(stdout).toMatch(
    / 3 +1 +sol\n +4 +1 +niño\n\nLines left out: 1\n {2}line 4: "я\\u001b" holds a control character\n$/,
  );
  expect(status).toBe(0);
});

test('words counts what fits each mode that cannot play every entry', async () => {
  const { stdout } = await run(['words', fileWith('crushing\nplanet\nbabble\ncat\n')]);
  expect(stdout.match(/^Fit for .*/gm)).toEqual(['Fit for Criss-Cross: 2']);
});

test('--help has examples, and --version works', async () => {
  for (const command of [[], ['hangman'], ['criss-cross']]) {
    expect(await run([...command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Examples:'),
    });
  }
  expect(await run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('the games load no AWS code', () => expect(readFileSync(BIN, 'utf8').match(/\baws|dynamo|smithy/i)).toBeNull());
