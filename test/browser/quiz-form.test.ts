// A paste becomes the quiz that the teacher meant, or is marked until she has looked at it.
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { SHORT_PHONE } from './looks';

const backend = backendWith();
const newPage = chromiumOn(backend);

const field = (page, name) => page.getByLabel(name, { exact: true });
const valuesOf = (page, selector) => page.$$eval(selector, (all) => all.map(({ value }) => value));
const marked = (page) => valuesOf(page, '[aria-invalid=true]');

async function pasted(text) {
  const page = await newPage(SHORT_PHONE);
  page.quizzes = [];
  page.on('request', (request) => request.url().endsWith('/rooms') && page.quizzes.push(request.postDataJSON()));
  await page.open('#rooms');
  await field(page, 'Your words').fill(text);
  await page.button('Check the words').press('Enter');
  return page;
}

/** Gives the words of the only quiz that the page has asked for. */
async function make(page) {
  await page.button('Make the quiz').press('Enter');
  await page.sees('Nobody has joined yet.');
  expect(page.quizzes).toHaveLength(1);
  return page.quizzes[0].words;
}

/** A quiz that was made all the same would be a second one for `make`. */
async function tryToMake(page) {
  await page.button('Make the quiz').press('Enter');
  await page.locator('[aria-invalid=true]:focus').waitFor();
}

test('under Category and Word, the words are the secrets, in their pasted order', async () => {
  const page = await pasted('Category\tWord\nFruit\tplum\nAnimals\tzebra\nAnimals\totter\n');
  expect(await make(page)).toEqual([{ secret: 'plum' }, { secret: 'zebra' }, { secret: 'otter' }]);
});

test('a line that is left out is shown as typed, and no quiz is made until it is changed or taken out', async () => {
  const page = await pasted('Week 3\n\nWord\tClue\notter\tswims\n\tIt barks\nheron\twades\n');
  await page.sees('This line could not be read as a word.');
  expect(await marked(page)).toEqual(['Week 3', 'It barks']);
  await page.expectAccessible();
  await tryToMake(page);
  await page.button('Take out word 1').press('Enter');
  await tryToMake(page);
  await field(page, 'Word 2').fill('dog');
  expect(await make(page)).toEqual([
    { secret: 'otter', clue: 'swims' },
    { secret: 'dog' },
    { secret: 'heron', clue: 'wades' },
  ]);
});

test('a paste that can be read in two ways is shown as typed, and no quiz is made until it is accepted', async () => {
  const lines = ['cat - A pet', 'dog - It barks', 'eel', 'fox'];
  const page = await pasted(lines.join('\n'));
  await page.sees('This paste can be read in two ways');
  expect(await marked(page)).toEqual(lines);
  await page.expectAccessible();
  await tryToMake(page);
  await field(page, 'Word 1').fill('cat');
  await tryToMake(page);
  await page.button('Keep the marked lines').press('Enter');
  expect((await make(page)).map(({ secret }) => secret)).toEqual(['cat', ...lines.slice(1)]);
});

test('a paste with no word gets a reason', async () => {
  const page = await pasted(' \n\t\n');
  await page.sees('No word was found.');
  await page.expectAccessible();
});

test('three words that cannot be played are all marked at once', async () => {
  const page = await pasted('дуб\ncat\nкот\ndog\nдом');
  await page.sees('This word cannot be played.');
  expect(await marked(page)).toEqual(['дуб', 'кот', 'дом']);
  await page.expectAccessible();
});

test('a draft outlasts a reload and Back, and goes once its quiz is made', async () => {
  const page = await pasted('otter\nheron');
  await field(page, 'Clue 2').fill('It wades');
  await field(page, 'Title (optional)').fill('Week 3');
  await page.reload();
  await page.link('Today').click();
  await page.goBack();
  expect(await field(page, 'Title (optional)').inputValue()).toBe('Week 3');
  expect(await make(page)).toEqual([{ secret: 'otter' }, { secret: 'heron', clue: 'It wades' }]);
  await page.goBack();
  expect(await field(page, 'Your words').inputValue()).toBe('');
});
