import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { backendWith } from '../support/backend';
import { chromiumOn, PHONE } from './driving';
import { dateOf, playerOf } from './steps';

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const backend = backendWith({ 'one.txt': 'crushing' });
const newPage = chromiumOn(backend);

const field = (page, name) => page.getByLabel(name, { exact: true });

async function openRooms(page) {
  await page.open();
  await page.isPlayable();
  await page.link('Today').click();
  await page.link('Quizzes and leagues').click();
}

async function join(page, name) {
  await field(page, 'Your name').fill(name);
  await page.button('Join').click();
}

async function solve(page, word) {
  await page.button('Solve').click();
  await page.keyboard.type(`${word}\n`);
  await page.hears('You won');
}

test('the steps of docs/run-a-class.md lead from a paste to a spreadsheet, with two pupils on one tablet', async () => {
  const teacher = await newPage(PROJECTOR);
  const fetched = [];
  teacher.on('request', (request) => fetched.push(request.url()));
  await teacher.clock.install();
  await teacher.open();
  await teacher.isPlayable();
  expect(fetched.join()).not.toMatch(/rooms|reader/);

  // Make the quiz.
  await teacher.link('Today').click();
  await teacher.link('Quizzes and leagues').click();
  await field(teacher, 'Your words').fill('Word\tClue\r\nniño\t"A child,\r\nor a boy"\r\n\t\r\ngаto\tA cat\r\n');
  await teacher.expectAccessible();
  await teacher.button('Check the words').click();
  await teacher.sees('Your quiz has 2 words');
  expect(await field(teacher, 'Clue 1').inputValue()).toBe('A child, or a boy');
  await teacher.getByLabel('Language of the words').selectOption('es');
  await field(teacher, 'Title (optional)').fill('Week 3');
  await teacher.button('Make the quiz').click();
  // The second word has a Cyrillic letter.
  await teacher.locator('[aria-label="Word 2"][aria-invalid=true]:focus').waitFor();
  await teacher.setViewportSize(PHONE.viewport);
  await teacher.expectAccessible();
  await teacher.setViewportSize(PROJECTOR.viewport);
  await field(teacher, 'Word 2').fill('gato');
  await teacher.button('Make the quiz').click();
  await teacher.sees('Nobody has joined yet.');
  const ownId = await playerOf(teacher);
  const code = await teacher.locator('.invite code').textContent();
  expect(await teacher.getByRole('img', { name: 'QR code' }).evaluate((image) => image.naturalWidth)).toBeGreaterThan(
    0,
  );

  // Let the class in.
  const tablet = await newPage(PHONE);
  await openRooms(tablet);
  await field(tablet, 'Code').fill('wrong');
  await tablet.expectAccessible();
  await tablet.button('Go').click();
  await tablet.sees('No room has this code.');
  await tablet.expectAccessible();
  await field(tablet, 'Code').fill(` ${code.toLowerCase().replace('-', ' - ')}`);
  await tablet.button('Go').click();
  await join(tablet, 'Zoë');
  await tablet.sees('A child, or a boy');
  await tablet.button('z').click();
  await tablet.hears('z: miss');
  await solve(tablet, 'niño');
  await tablet.expectAccessible();
  await tablet.button('Next word').click();
  await tablet.sees('A cat');
  await tablet.giveUp();
  await tablet.button('Back to the quiz').click();
  await tablet.sees('You won 1 of 2.');
  await tablet.expectAccessible();

  // Share the tablet.
  await tablet.link('Someone else').click();
  await tablet.button('New player').click();
  await join(tablet, ' ZOË ');
  await tablet.sees('Someone here has that name.');
  await tablet.expectAccessible();
  await join(tablet, '=1+1');
  await tablet.sees('A child, or a boy');
  await tablet.getByRole('button', { name: 'Hint' }).click();
  await tablet.hears('chances left');

  // Watch the table.
  await teacher.clock.fastForward(60_000);
  await teacher.getByRole('row', { name: /Zoë.*Won, 7 points.*Gave up/ }).waitFor();
  await teacher.getByRole('row', { name: /=1\+1.*Playing.*1 hint.*Not started/ }).waitFor();
  const shown = await teacher.locator('main').innerHTML();
  for (const secret of ['niño', 'gato', ownId]) expect(shown).not.toContain(secret);
  await teacher.expectAccessible();
  await teacher.button('Show words and guesses').click();
  await teacher.getByRole('columnheader', { name: 'niño' }).waitFor();
  await teacher.getByRole('cell', { name: /7 points z$/ }).waitFor();
  await teacher.expectAccessible();

  // Get the spreadsheet.
  const [download] = await Promise.all([
    teacher.waitForEvent('download'),
    teacher.button('Download the results').click(),
  ]);
  expect(download.url()).toMatch(/^blob:/);
  expect(download.suggestedFilename()).toBe(`Week 3 ${code.replace('-', '')}.csv`);
  const csv = readFileSync(await download.path(), 'utf8');
  expect(csv[0]).toBe('\ufeff');
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Name: 'Zoë', '1. niño: Result': 'Won', '1. niño: Wrong guesses': 'z', '2. gato: Result': 'Gave up', Points: '7' },
    { Name: "'=1+1", '1. niño: Result': 'Playing', '1. niño: Hints': '1' },
  ]);

  // Lend the device, and take it back.
  await teacher.setViewportSize(PHONE.viewport);
  await teacher.link('Switch player').click();
  await teacher.button('Sign out').click();
  const ownLink = await teacher.getByText('#player=').textContent();
  await teacher.expectAccessible();
  await teacher.button('Yes, sign out').click();
  await teacher.locator('.players').waitFor({ state: 'detached' });
  expect(await teacher.locator('main').innerHTML()).not.toMatch(/niño|Zoë/);
  await teacher.expectAccessible();
  await field(teacher, 'Paste your player link').fill(ownLink);
  await teacher.button('Use this link').click();

  // Close the room, remove a pupil, and delete it.
  await teacher.button('Close the room').click();
  await teacher.sees('Nobody new can join.');
  await teacher.getByLabel('Remove a player').selectOption({ label: '=1+1' });
  await teacher.expectAccessible();
  await teacher.button('Remove').click();
  await teacher.button('Remove them').click();
  await teacher.sees('1 player');
  await solve(tablet, 'niño');
  await tablet.button('Next word').click();
  await tablet.sees('This room is closed.');
  await teacher.button('Delete the room').click();
  await teacher.button('Delete it').click();
  await teacher.waitForURL(/#rooms$/);
}, 240_000);

test('a league is started in two taps after a daily, and shows after the daily and on Today', async () => {
  const daily = `#daily=${dateOf()}&mode=classic&list=one`;
  const host = await newPage(PHONE);
  await host.open(daily);
  await solve(host, 'crushing');
  await host.link('Start a league').click();
  await field(host, 'Your name').fill('Ana');
  await host.expectAccessible();
  await host.button('Start').click();
  const invitation = await host.getByText('#room=').textContent();

  const friend = await newPage(PHONE);
  await friend.goto(invitation);
  await join(friend, 'Ben');
  await friend.sees('2 players');
  await friend.expectAccessible();
  await friend.link('Today’s daily').click();
  await friend.button('z').click();
  await friend.hears('z: miss');
  await solve(friend, 'crushing');
  await friend.getByRole('row', { name: '2 Ben 1 7' }).waitFor();
  await friend.expectAccessible();

  await host.open('#today');
  await host.sees('Classic league');
  await host.reload();
  await host.getByRole('row', { name: '2 Ben 1 7' }).waitFor();
  await host.getByRole('row', { name: '1 Ana 1 8' }).waitFor();
  await host.expectAccessible();

  await friend.link('Open the league').click();
  await friend.button('Leave').click();
  await friend.button('Yes, leave').click();
  await friend.waitForURL(/#rooms$/);
  await host.link('Quizzes and leagues').click();
  await host.sees('Your rooms');
  await host.expectAccessible();
  await host.getByRole('link', { name: 'Classic league' }).click();
  await host.sees('1 player');
  await host.expectAccessible();
}, 240_000);
