import es from '../../clients/web/text/es.json';
import { backendWith } from '../support/backend';
import { chromiumOn, DESKTOP, PHONE, withShorthand } from './driving';
import { dateOf } from './steps';

const SENTENCE = 'the quick brown fox jumps over an incomprehensibly lazy dog, and then it does so again';
const backend = backendWith({
  'one.txt': 'crushing\tAs a defeat can be',
  'few.txt': 'bell\nfell\nsell\ndark',
  'long.txt': SENTENCE,
  'greek.el.txt': 'φως',
  'hebrew.he.txt': 'שלום',
  'arabic.ar.txt': 'كتاب',
  'hindi.hi.txt': 'किताब',
  'kana.ja.txt': 'ねこ',
});
const newPage = chromiumOn(backend);
const problem = (status, code) => ({ status, json: { status, code, detail: 'Check the ID.' } });

describe.each([
  ['phone', PHONE],
  ['desktop', DESKTOP],
])('on a %s, with every screen accessible in both themes', (name, screen) => {
  test('classic is chosen, and won with taps, a hint and the whole word, across a reload', async () => {
    const page = await newPage(screen);
    await page.open();
    await page.isPlayable();
    await page.locator('header .chip').click();
    await page.getByRole('radio', { name: 'one' }).check();
    await page.expectAccessible();
    await page.button('Play').click();
    await page.sees('Classic · one · Easy');
    await page.button('r').click();
    await page.button('z').click();
    await page.hears('z: miss');
    // However slow the machine, the two clicks below come at one instant.
    await page.clock.setFixedTime(Date.now());
    await page.reload();
    await page.getByRole('img', { name: 'blank, r, blank, blank, blank, blank, blank, blank' }).waitFor();
    await page.getByRole('button', { name: 'Hint' }).dblclick();
    await page.hears('10 chances left');
    await page.button('Solve').click();
    await page.expectAccessible();
    await page.keyboard.type('Crushing\n\n');
    await page.hears('You won');
    expect(await page.stored()).toMatchObject({ guesses: ['r', 'z', 'c', 'crushing'], chancesLeft: 10 });
  });

  test('Wicked takes fast typing whole', async () => {
    const page = await newPage(screen);
    await page.start({ mode: 'wicked', list: 'few' });
    await page.keyboard.type('lL\n\neezffbs');
    await page.hears('You won. The word was sell.');
    expect((await page.stored()).guesses).toEqual([...'lezfbs']);
  });

  test('the daily ends with its meaning, a place among the others, a streak and a link to the same puzzle', async () => {
    const daily = dateOf(name === 'phone' ? 0 : 1);
    for (const guesses of [['crushing'], ['x', 'y', 'crushing'], [...'abdefjkl'], [...'abdefjkl']]) {
      await backend.play(await backend.start({ daily, list: 'one' }), guesses);
    }
    const page = await newPage(screen);
    await page.open(`#daily=${daily}&mode=classic&list=one`);
    await page.isPlayable();
    await page.keyboard.type('zcrushing');
    await page.sees('Daily streak: 1 day');
    await page.locator('.result').getByText('As a defeat can be').waitFor();
    await page.sees('You did better than 75% of the others.');
    const bars = await page.getByLabel('Everyone’s results').getByRole('listitem').allTextContents();
    expect(bars).toEqual(['0 misses1', '1 missyou · 1', '2 misses1', 'Lost2']);
    expect((await page.locator('pre').first().textContent()).split('\n').at(-1)).toBe(page.url());
    await page.expectAccessible();

    await page.link('Today').click();
    await page.link('My games').click();
    await page.sees('1 won of 1');
    await page.expectAccessible();
    const phone = await newPage(screen);
    await phone.goto(await page.locator('pre').first().textContent());
    await phone.sees('Carry on as this player?');
    await phone.expectAccessible();
    await phone.button('Yes, it is me').click();
    await phone.link('My games').click();
    await phone.getByRole('link', { name: 'Daily for' }).click();
    await phone.hears('You won');
  });

  test('a challenge is set, played under a name, seen and deleted, and its HTML stays text', async () => {
    const html = '<img src=x onerror="alert(1)"><b>bold';
    const setter = await newPage(screen);
    await setter.open('#challenges');
    await setter.getByLabel('Secret').fill('earlier');
    await setter.button('Make a link').click();
    const earlier = await setter.locator('.made pre').textContent();
    await setter.getByLabel('Secret').fill('<i>open sesame</i>');
    expect(await setter.locator('.made pre').count()).toBe(0);
    await setter.getByLabel('Clue').fill(html);
    await setter.button('Make a link').click();
    const link = await setter.locator('.made pre').textContent();
    expect(link).not.toBe(earlier);

    const pupil = await newPage(screen);
    await pupil.goto(link);
    await pupil.getByLabel('Your name').fill(html);
    await pupil.expectAccessible();
    await pupil.button('Play').click();
    await pupil.locator('.clue').getByText(html).waitFor();
    await pupil.giveUp();
    await pupil.sees('The word was <i>open sesame</i>');
    await pupil.expectAccessible();

    // The next pupil at that computer follows the same link.
    await pupil.link('Someone else').click();
    await pupil.sees('Who is playing?');
    expect(await pupil.locator('body').innerText()).not.toContain('sesame');
    await pupil.expectAccessible();
    await pupil.button('New player').click();
    await pupil.sees('Somebody has set a word for you');
    await pupil.getByLabel('Your name').press('Enter');
    await pupil.isPlayable();

    const made = setter.locator('details', { hasText: 'open sesame' });
    await made.locator('summary').click();
    await made
      .getByRole('listitem')
      .filter({ hasText: `${html}Lost` })
      .waitFor();
    await setter.expectAccessible();
    for (const page of [setter, pupil]) expect(await page.locator('img, i').count()).toBe(0);
    await made.getByRole('button', { name: 'Delete', exact: true }).click();
    await setter.button('Delete it').click();
    await made.waitFor({ state: 'detached' });
  });

  test('a list that a mode cannot play is named, with the reason and a way on', async () => {
    const page = await newPage(screen);
    await page.open('#choose');
    await page.getByRole('radio', { name: 'few' }).check();
    await page.getByRole('radio', { name: 'Criss-Cross' }).check();
    await page.button('Play').click();
    await page.sees('few has no word for Criss-Cross, which needs six to nine letters');
    await page.expectAccessible();
    await page.button('Play everyday English').click();
    await page.sees('Criss-Cross · Everyday words');
  });
});

describe('nothing is lost', () => {
  test('Back returns to a game, the list has those in progress, and a second tab follows along', async () => {
    const page = await newPage();
    await page.start({ list: 'one' });
    const second = withShorthand(await page.context().newPage(), backend);
    await second.goto(page.url());
    await page.keyboard.type('c');
    await second.hears('c: hit');
    await page.link('Today').click();
    await page.button('Wicked').click();
    await page.hears('Wicked ·');
    await page.link('Today').click();
    await page.link('My games').click();
    await page.getByRole('link', { name: /Classic · one c_+ 1 move/ }).waitFor();
    for (let step = 0; step < 4; step++) await page.goBack();
    await page.hears('c: hit');
  });

  test('a key shows at once that it was pressed, and a lost answer spends one chance', async () => {
    const page = await newPage();
    await page.start({ list: 'one' });
    const held = new Promise((resolve) => page.route('**/guesses', resolve, { times: 1 }));
    await page.button('x').click();
    expect(await page.button('x').getAttribute('class')).toBe('waiting');
    const route = await held;
    await route.fetch();
    await route.abort();
    await page.hears('x: miss. blank, blank, blank, blank, blank, blank, blank, blank. 7 chances left.');
    expect(await page.locator('.balloon:not(.popped)').count()).toBe(7);
  });

  /** Two taps at one instant and one spot, the second on what has come there in place of the first. */
  const doubleTap = (page, ...selectors) =>
    page.evaluate(async (selectors) => {
      const taps = [1, 2].map((detail) => new MouseEvent('click', { bubbles: true, detail }));
      for (const selector of selectors) {
        while (!document.querySelector(selector)) await new Promise(setTimeout);
        document.querySelector(selector).dispatchEvent(taps.shift());
      }
    }, selectors);

  test('the result stays after a double tap on the last letter, and after ς and Enter', async () => {
    const page = await newPage();
    await page.start({ list: 'greek' });
    await page.keyboard.type('φω');
    await page.hears('ω: hit');
    const address = page.url();
    await page.locator('.keys button', { hasText: 'σ' }).evaluate((key) => key.setAttribute('id', 'last'));
    await doubleTap(page, '#last', '.result .primary');
    expect([page.url(), (await page.stored()).status]).toEqual([address, 'won']);

    await page.button('Play again').click();
    await page.isPlayable();
    await page.keyboard.type('φως\n');
    await page.hears('You won');
    await page.keyboard.press('Enter');
    expect(await page.stored()).toMatchObject({ status: 'won' });
  });

  test('a double tap on "Play again" spends nothing in the new game', async () => {
    const page = await newPage();
    await page.start({ list: 'one' });
    await page.giveUp();
    await doubleTap(page, '.result .primary', '.keys button');
    await page.keyboard.type('c');
    await page.hears('c: hit');
    expect((await page.stored()).guesses).toEqual(['c']);
  });

  test.each([
    [{ status: 429, json: { message: 'Too Many Requests' } }, 'too busy'],
    [problem(500, 'internal_error'), 'Something went wrong on the game’s server'],
    [{ status: 404, json: { message: 'Not Found' } }, 'not at this address'],
  ])('%j is explained, and "Try again" sends the move', async (answer, cause) => {
    const page = await newPage();
    await page.start({ list: 'one' });
    await page.route('**/guesses', (route) => route.fulfill(answer));
    await page.keyboard.type('c');
    await page.getByRole('alert').getByText(cause).waitFor();
    expect(await page.button('Play on this device').count()).toBe(answer.status === 429 ? 1 : 0);
    await page.unrouteAll();
    await page.button('Try again').click();
    await page.hears('c: hit');
  });

  test('"Try again" is not offered for what cannot pass', async () => {
    const page = await newPage();
    await page.start({ list: 'one' });
    await page.route('**/review', (route) => route.fulfill(problem(404, 'game_not_found')));
    await page.giveUp();
    await page.review();
    await page.sees('This game is too old to open');
    expect(await page.button('Try again').count()).toBe(0);
  });

  test("a link to a daily that has closed leads to today's of the same list and mode", async () => {
    const page = await newPage();
    await page.open('#daily=2020-01-01&mode=criss-cross&list=one');
    await page.sees('This daily is not open');
    await page.button('Play today’s').click();
    await page.hears(/^Daily for .* Criss-Cross · one/);
  });
});

describe('choosing', () => {
  test('on a phone, Play is in reach, and a screen opens at its top with the word and every key in sight', async () => {
    const page = await newPage(PHONE);
    const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);
    await page.open('#choose');
    await page.getByRole('radio', { name: 'one' }).check();
    await page.evaluate('scrollTo(0, 0)');
    expect(await bottomOf(page.button('Play'))).toBeLessThan(PHONE.viewport.height);
    await page.getByLabel('Chances').click();
    await page.button('Play').click();
    await page.isPlayable();
    expect(await page.evaluate('scrollY')).toBe(0);
    expect(await bottomOf(page.button('z'))).toBeLessThan(PHONE.viewport.height);

    await page.evaluate('scrollTo(0, 200); location.hash = "choose"');
    await page.button('Play').waitFor();
    expect(await page.evaluate('scrollY')).toBe(0);
  });

  test.each([
    ['Español', undefined, 'año', 'ñ'],
    ['Another…', 'sv', 'räv', 'ä'],
  ])('a challenge in %s has that alphabet', async (language, code, secret, key) => {
    const page = await newPage(PHONE);
    await page.open('#challenges');
    await page.getByLabel('Secret').fill(secret);
    await page.getByLabel('Language of the words').selectOption(language);
    if (code) await page.getByLabel('Its code').fill(code);
    await page.button('Make a link').click();
    await page.goto(await page.locator('.made pre').textContent());
    await page.getByLabel('Your name').press('Enter');
    await page.button(key).click();
    await page.hears(`${key}: hit`);
  });

  test('a first visit in Spanish makes two API calls, for an easy Spanish game with a clue', async () => {
    const page = await newPage({ locale: 'es-MX' });
    const calls = [];
    page.on('request', (request) => request.resourceType() === 'fetch' && calls.push(new URL(request.url()).pathname));
    await page.open();
    await page.sees(`Ahorcado · ${es.listEveryday} · Fácil`);
    await page.locator('.clue').waitFor();
    expect(calls).toEqual(['/players', '/games']);

    await page.locator('header .chip').click();
    await page.getByLabel('Comida').check();
    await page.getByLabel('Idioma de las palabras').selectOption('Deutsch');
    await page.getByLabel('Difícil').check();
    await page.button('Jugar').click();
    await page.sees('Ahorcado · Comida (Deutsch) · Difícil');
  });

  test('what was typed is kept, and a game starts, when the lists fail', async () => {
    const page = await newPage();
    const held = new Promise((resolve) => page.route('**/lists', resolve));
    await page.open('#choose');
    await page.getByLabel('Chances').pressSequentially('1');
    await (await held).fulfill({ status: 404, json: {} });
    await page.sees('The other word lists could not be fetched');
    await page.keyboard.type('3');
    await page.getByLabel('Wicked').check();
    await page.expectAccessible();
    await page.button('Play').click();
    await page.sees('of 13 chances left');
  });

  test('left open overnight, the page offers the new daily', async () => {
    const page = await newPage();
    await page.clock.install({ time: Date.now() - 86_400_000 });
    await page.open();
    await page.isPlayable();
    await page.link('Today').click();
    await page.locator('.daily', { hasText: 'Classic' }).click();
    await page.hears('Daily for');
    await page.clock.fastForward(86_400_000);
    await page.button('Play today’s').click();
    await page.waitForURL(`**/#daily=${dateOf()}&mode=classic&list=en`);
  });
});

describe('everyone can play', () => {
  test('a screen reader hears a whole game, which is played by keyboard alone', async () => {
    const page = await newPage();
    await page.start({ list: 'one', maxMisses: 3 });
    await page.getByRole('status').evaluate((status) => {
      window.said = [status.textContent];
      const options = { characterData: true, childList: true, subtree: true };
      new MutationObserver(() => window.said.push(status.textContent)).observe(status, options);
    });
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    expect(await focused()).toBe('Type a letter');
    await page.keyboard.press('g');
    await page.hears('g: hit');
    for (const [name, said] of [
      ['z', 'z: miss'],
      ['Hint', 'c: hint'],
    ]) {
      while (!(await focused()).startsWith(name)) await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await page.hears(said);
    }
    await page.keyboard.press('x');
    await page.hears('You lost');
    expect(await page.evaluate('said')).toEqual([
      'Classic · one. Clue: As a defeat can be. 8 characters. blank, blank, blank, blank, blank, blank, blank, blank. 3 chances left.',
      'g: hit. blank, blank, blank, blank, blank, blank, blank, g. 3 chances left.',
      'z: miss. blank, blank, blank, blank, blank, blank, blank, g. 2 chances left.',
      'c: hint. c, blank, blank, blank, blank, blank, blank, g. 1 chance left.',
      'You lost. The word was crushing. As a defeat can be',
    ]);
    expect(await focused()).toBe('Not this time');
  });

  test('Nemesis is lost, and the next game starts, by keyboard alone', async () => {
    const page = await newPage();
    await page.start({ mode: 'nemesis', list: 'few', maxMisses: 2 });
    await page.keyboard.type('xy');
    await page.hears('You lost.');
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await page.hears('Nemesis · few. 4 characters.');
  });

  test('at 200% zoom the result is on the screen', async () => {
    const page = await newPage({ viewport: { width: 640, height: 320 }, deviceScaleFactor: 2 });
    await page.start({ list: 'one' });
    await page.keyboard.type('crushing');
    const { y, height } = await page.getByRole('heading', { name: 'You won!' }).boundingBox();
    expect([y >= -1, y + height <= 321]).toEqual([true, true]);
  });

  test('a long sentence wraps between words, and keeps 16 px', async () => {
    const page = await newPage(PHONE);
    await page.start({ list: 'long' });
    const words = await page.$$eval('.word', (all) =>
      all.map((word) => ({
        rows: new Set([...word.children].map((tile) => tile.offsetTop)).size,
        size: getComputedStyle(word.firstChild).fontSize,
      })),
    );
    expect(words).toEqual(SENTENCE.split(' ').map(() => ({ rows: 1, size: '16px' })));
  });

  test.each(['hebrew', 'arabic'])('%s keys and tiles run from right to left', async (list) => {
    const page = await newPage();
    await page.start({ list });
    for (const selector of ['.keys button', '.tile']) {
      const [first, second] = await page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().x));
      expect(first).toBeGreaterThan(second);
    }
  });

  test('a letter from an input method is played once it is chosen, and not before', async () => {
    const page = await newPage();
    await page.start({ list: 'kana' });
    const session = await page.context().newCDPSession(page);
    for (const text of ['n', 'ね'])
      await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.insertText', { text: 'ね' });
    await page.hears('ね: hit');
    expect([(await page.stored()).guesses, await page.getByRole('alert').textContent()]).toEqual([['ね'], '']);
  });

  test('a vowel sign hangs on its letter or on a space, never on a dotted circle', async () => {
    const page = await newPage();
    await page.start({ list: 'hindi' });
    await page.keyboard.insertText('िता');
    await page.hears('ा: hit');
    expect(await page.locator('.tile').allTextContents()).toEqual(['', '\u00a0ि', 'ता', '']);
  });

  test('keys, tiles, boxes and the word are kept from translation', async () => {
    const page = await newPage();
    const translated = async (selector) =>
      new Set(await page.$$eval(selector, (all) => all.map((one) => one.translate)));
    await page.start({ list: 'one' });
    expect([await translated('.keys button'), await translated('.tile')]).toEqual([new Set([false]), new Set([false])]);
    await page.start({ mode: 'criss-cross', list: 'one' });
    await page.giveUp();
    expect([await translated('.slice'), await translated('.answer bdi')]).toEqual([new Set([false]), new Set([false])]);
  });
});
