import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { dateOf } from './steps';

const CLUE = 'A clue of a hundred characters, which runs on and on over several lines of a small phone to its end.';
const backend = backendWith({
  'one.txt': 'crushing',
  'few.txt': 'bell\nfell\nsell\ndark',
  'nine.txt': `education\t${CLUE}`,
  'twenty.txt': `uncharacteristically\t${CLUE}`,
  'phrase.pl.txt': `zażółć gęślą jaźń ty\t${CLUE}`,
  'long.txt': `${'the quick brown fox jumps over a lazy dog, '.repeat(2)}again\t${CLUE}${CLUE}`,
  'month.txt': 'February',
  'vision.ar.txt': 'رؤية 2030',
  'drive.he.txt': 'כונן USB 3',
  'plane.ar.txt': 'طائرة',
  'hindi.hi.txt': 'ज़मीन',
});
const newPage = chromiumOn(backend);
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const SMALL = phone(375, 553);
const BUSY = { status: 429, json: { message: 'Too Many Requests' } };

async function board(choice, screen) {
  const page = await newPage(screen);
  await page.start(choice);
  if (choice.mode === 'criss-cross' && screen?.isMobile) await page.button('Got it').click();
  return page;
}

const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const keysOf = (page) => page.locator('.keys button').allTextContents();
const rowOf = async (page) =>
  (await page.locator('[aria-current=step] .slice').allTextContents()).join('').replaceAll('blank', '_');
const alertOf = (page, text) => page.getByRole('alert').getByText(text).waitFor();

/** Each element is wholly on the screen, and nothing clips or covers its top or its bottom. */
async function expectInView(page, ...selectors) {
  for (const selector of selectors) {
    const seen = await page.$$eval(selector, (all) =>
      all.map((one) => {
        const { top, bottom, left, right } = one.getBoundingClientRect();
        const isOnTop = (y) => one.contains(document.elementFromPoint((left + right) / 2, y));
        return left >= 0 && right <= innerWidth && isOnTop(top + 1) && isOnTop(bottom - 1);
      }),
    );
    expect([selector, new Set(seen)]).toEqual([selector, new Set([true])]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
}

const KEYS = '.keys button, .controls > button';

describe.each([
  ['375×553', SMALL],
  ['390×664', phone(390, 664)],
  ['1280×720', { viewport: { width: 1280, height: 720 } }],
])('at %s the board fits, and a notice moves and covers no key', (_, screen) => {
  test.each([
    ['one long word', { list: 'twenty' }, ['.clue', '.tile', '.chances'], 'e'],
    ['a phrase with four rows of keys', { list: 'phrase' }, ['.clue', '.tile', '.chances'], 'e'],
    ['Wicked', { mode: 'wicked', list: 'en' }, ['.tile', '.opponent p'], 'e'],
    ['Criss-Cross', { mode: 'criss-cross', list: 'nine', length: 9 }, ['.clue', '.slice', '.instruction'], 'ed\n'],
  ])('with %s', async (_name, choice, parts, move) => {
    const page = await board(choice, screen);
    await expectInView(page, KEYS, ...parts);
    const before = await boxesOf(page, `${KEYS}, .tile, .slice`);
    await page.route('**/guesses', (route) => route.fulfill(BUSY));
    await page.keyboard.type(move);
    await page.button('Try again').waitFor();
    await expectInView(page, KEYS, '.notice p, .notice button', '.tile, [aria-current=step] .slice');
    expect(await boxesOf(page, `${KEYS}, .tile, .slice`)).toEqual(before);
  });
});

test('of a very long entry, only the clue and the word scroll', async () => {
  const page = await board({ list: 'long' }, SMALL);
  await expectInView(page, KEYS, '.chances');
  await page.locator('.puzzle').evaluate((puzzle) => puzzle.scrollTo(0, 1000));
  await expectInView(page, KEYS, '.word:last-child');
  await page.expectAccessible();
});

test('a phone on its side has the keys beside the puzzle', async () => {
  await expectInView(await board({ list: 'twenty' }, phone(640, 320)), KEYS, '.chances');
});

describe('Hangman', () => {
  test('the only box to write in takes the whole word, in view and from the page’s own keys', async () => {
    const page = await board({ list: 'month' }, SMALL);
    expect((await boxesOf(page, '.board input')).filter(({ width }) => width > 4)).toEqual([]);
    await page.button('f').tap();
    await page.hears('f: hit');
    const before = await boxesOf(page, '.keys button');
    await page.button('Solve').tap();
    await expectInView(page, KEYS, '.controls input');
    expect(await boxesOf(page, '.keys button')).toEqual(before);
    for (const key of [...'febx', 'Delete a letter', 'Guess']) await page.button(key).tap();
    await alertOf(page, 'Not played: feb. Your word must have as many letters');
    await page.expectAccessible();
    for (const key of [...'ruary', 'Guess']) await page.button(key).tap();
    await page.sees('Not a single miss!');
    expect(await page.locator('.answer').textContent()).toBe('The word was February');
    expect((await page.stored()).guesses).toEqual(['f', 'february']);
    await page.expectAccessible();
  });

  test('Enter or Space after a click on Hint takes no second hint, and the last chance has none', async () => {
    const page = await board({ list: 'one', maxMisses: 3 });
    const hint = page.getByRole('button', { name: 'Hint' });
    await hint.click();
    await page.hears('2 chances left');
    await page.clock.setFixedTime(Date.now() + 60_000);
    await page.keyboard.type('\n z');
    await page.hears('z: miss');
    expect(await hint.isDisabled()).toBe(true);
    await hint.click({ force: true });
    await alertOf(page, 'You cannot take a hint on your last chance.');
    await page.button('Close this message').click();
    await page.keyboard.type('g');
    await page.hears('g: hit');
    expect([(await page.stored()).guesses, await page.getByRole('alert').textContent()]).toEqual([[...'czg'], '']);
  });

  test('Wicked’s cheating is on a phone’s screen with no tap', async () => {
    const page = await board({ mode: 'wicked', list: 'few' }, SMALL);
    await page.sees('4 words left');
    await page.button('a').tap();
    await page.sees('The computer dodged a!');
    expect(await page.locator('.opponent li').allTextContents()).toEqual(['____kept 3', '_a__1']);
    await expectInView(page, '.opponent li');
    await page.expectAccessible();
    await page.keyboard.type('elbfs');
    await page.review();
    await page.sees('You tried a. The computer dropped dark.');
    await page.expectAccessible();
  });

  test('the Wicked daily shows its words, the best possible and its free letters, and has no hint', async () => {
    const { par, given, candidates } = await backend.start({ daily: dateOf(), mode: 'wicked', list: 'en' });
    const page = await newPage(SMALL);
    await page.open(`#daily=${dateOf()}&mode=wicked&list=en`);
    await page.sees(`Best possible: ${par} miss`);
    await expectInView(page, KEYS, '.candidates');
    expect(await page.locator('.candidates li').allTextContents()).toEqual(candidates);
    expect((await page.locator('.keys .hit').allTextContents()).sort()).toEqual([...given].sort());
    expect(await page.getByRole('button', { name: 'Hint' }).count()).toBe(0);
    await page.expectAccessible();
    await page.giveUp();
    await page.review();
    await page.sees('To win with the fewest misses');
  });

  test.each([
    ['no-preference', true],
    ['reduce', false],
  ])('where the wish about motion is "%s", a win is animated: %s', async (reducedMotion, isAnimated) => {
    const page = await board({ list: 'one' }, { ...SMALL, reducedMotion });
    await page.keyboard.type('crushing');
    await page.locator('.sun').waitFor();
    expect(await page.locator('.confetti').isVisible()).toBe(isAnimated);
  });

  test('alphabetical order is remembered, and a Latin keyboard does not mirror on an Arabic page', async () => {
    const page = await board({ list: 'one' });
    expect((await keysOf(page)).slice(0, 3)).toEqual([...'qwe']);
    await page.button('Keys in alphabetical order').click();
    await page.reload();
    await page.isPlayable();
    expect((await keysOf(page)).slice(0, 3)).toEqual([...'abc']);
    await page.evaluate('document.dir = "rtl"');
    for (const selector of ['.keys button', '.tile']) {
      const [first, second] = await boxesOf(page, selector);
      expect(first.x).toBeLessThan(second.x);
    }
  });
});

describe('Criss-Cross', () => {
  test('a newcomer is taught, and types into the row on the page’s keys', async () => {
    const page = await newPage(SMALL);
    await page.start({ mode: 'criss-cross', list: 'one' });
    await page.sees('No letter is in it twice.');
    await page.sees('a guess need not be a word');
    await page.expectAccessible();
    for (const key of ['Got it', 'c', 'Guess']) await page.button(key).tap();
    await page.sees('This row needs 2 letters.');
    for (const key of ['x', 'y', 'Delete a letter']) await page.button(key).tap();
    expect(await rowOf(page)).toBe('c_');
    for (const key of ['r', 'Guess']) await page.button(key).tap();
    await page.hears('cr: 24 points');
    await page.expectAccessible();
    for (const guess of ['uit', 'cals', 'bsh', 'hsin', 'ijk', 'usherk']) {
      await page.keyboard.type(`${guess}\n\n`);
      await page.hears(`${guess}: `);
    }
    await page.keyboard.type('crushinn');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('g\n');
    await page.sees('Won with 127 points.');
    await page.expectAccessible();

    await page.button('Play again').tap();
    await page.isPlayable();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('each row has its own instruction after a browser has translated the page', async () => {
    const page = await board({ mode: 'criss-cross', list: 'one' });
    // A translator puts an element of its own in the place of each text node.
    await page.locator('.instruction span').evaluate(({ firstChild }) => {
      firstChild.replaceWith(Object.assign(document.createElement('font'), { textContent: 'Deux lettres' }));
    });
    await page.keyboard.type('cr\n');
    await page.hears('cr: ');
    expect(await page.locator('.instruction').textContent()).toBe('Type 3 letters for places 2 to 4.');
  });
});

describe('notices', () => {
  test('a network that hangs is owned up to after two seconds', async () => {
    const page = await board({ list: 'one' });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const held = new Promise((resolve) => page.route('**/guesses', resolve));
    await page.keyboard.type('c');
    const route = await held;
    await page.clock.runFor(1500);
    expect(await page.getByRole('alert').textContent()).toBe('');
    await page.clock.runFor(1000);
    await alertOf(page, 'The network is slow. Saved here, waiting to be sent: c.');
    await route.continue();
    await page.hears('c: hit');
    expect(await page.getByRole('alert').textContent()).toBe('');
  });

  test('a filter’s 403 gets "Try again", and a word about the waiting move', async () => {
    const page = await board({ list: 'one' }, SMALL);
    await page.route('**/guesses', (route) => route.fulfill({ status: 403, body: '<h1>Blocked</h1>' }));
    await page.button('c').tap();
    await page.button('Try again').waitFor();
    expect(await page.getByRole('alert').textContent()).not.toContain('API');
    await alertOf(page, 'waiting to be sent: c.');
    await page.expectAccessible();
    await page.unrouteAll();
    await page.button('Try again').tap();
    await page.hears('c: hit');
  });

  test('offline, the board stops at Give up and says what waits, and then says that the player gave up', async () => {
    const page = await board({ list: 'one' });
    await page.route('**/games/**', (route) => route.abort());
    await page.button('Solve').click();
    await page.keyboard.type('crashing\n');
    await page.button('Give up').click();
    await page.button('Show the word').click();
    await page.keyboard.type('c');
    await alertOf(page, 'waiting to be sent: crashing and giving up.');
    expect(await page.button('Solve').isDisabled()).toBe(true);
    await page.unrouteAll();
    await page.getByRole('heading', { name: 'You gave up' }).waitFor();
    expect(await page.locator('.board').textContent()).not.toMatch(/chances left|Not played/);
  });

  test('a game that the server has lost is not said to have expired', async () => {
    const page = await board({ list: 'one' });
    const json = { status: 404, code: 'game_not_found', detail: 'Check the ID.' };
    await page.route('**/guesses', (route) => route.fulfill({ status: 404, json }));
    await page.keyboard.type('c');
    await alertOf(page, 'has lost this game');
    await page.button('New game').waitFor();
  });
});

describe('scripts', () => {
  test.each([
    ['vision', '2030 ____'],
    ['drive', 'USB 3 ____'],
  ])('in %s, digits and Latin letters read from left to right', async (list, fromTheLeft) => {
    const page = await board({ list });
    const tiles = await page.$$eval('.tile', (all) =>
      all.map((tile) => ({ x: tile.getBoundingClientRect().x, text: tile.textContent || '_' })),
    );
    const shown = tiles.sort((one, other) => one.x - other.x).map(({ text }) => text);
    expect(shown.join('').replace('_', ' _')).toBe(fromTheLeft);
  });

  test.each([
    ['hindi', 'ज़म', 'म'],
    ['plane', 'طَر', 'ر'],
  ])('in %s, a mark that has no key is no error', async (list, typed, last) => {
    const page = await board({ list });
    await page.keyboard.insertText(typed);
    await page.hears(`${last}: hit`);
    expect([(await page.stored()).turn, await page.getByRole('alert').textContent()]).toEqual([2, '']);
  });

  test('the key for ت shows that it reveals ة', async () => {
    const page = await board({ list: 'plane' }, SMALL);
    await page.locator('.keys button', { hasText: 'ة' }).tap();
    await page.hears('ت: hit');
    expect(await page.locator('.tile').last().textContent()).toBe('ة');
  });
});
