// What hosts and members of rooms meet beside the usual way through.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import de from '../../clients/web/text/de.json';
import en from '../../clients/web/text/en.json';
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { outOfView, SHORT_PHONE } from './looks';
import { NO_WORKER, newPlayer, playerOf, solve } from './steps';

const backend = backendWith({ 'one.txt': 'crushing' });
const newPage = chromiumOn(backend);

const WORDS = 'otter heron badger weasel ferret rabbit beaver falcon lizard salmon turtle walrus'.split(' ');

async function newRoom(request = { words: WORDS.map((secret) => ({ secret })) }) {
  const host = await newPlayer(backend);
  return { host, room: (await backend.post('/rooms', { ...request, player: host })).body.room };
}

async function newMember(room, name) {
  const player = await newPlayer(backend);
  await backend.post(`/rooms/${room}/members`, { player, name });
  return player;
}

async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.button('Join').press('Enter');
}

async function joined(room, name) {
  const page = await newPage(SHORT_PHONE);
  await page.open(`#room=${room}`);
  await join(page, name);
  return page;
}

async function hosting({ host, room }, screen, text = en) {
  const page = await newPage(screen);
  await page.open(`#player=${host}`);
  await page.button(text.playerLinkYes).press('Enter');
  await page.locator('.daily').first().waitFor();
  await page.open(`#room=${room}`);
  await page.locator('.standings').waitFor();
  return page;
}

test("a league's card on Today names its daily and leads to it, where the game counts", async () => {
  const { room } = await newRoom({ mode: 'classic', list: 'one' });
  const page = await joined(room, 'Ben');
  await page.sees('1 player');
  await page.link('Today').click();
  await page.sees('Everyday words');
  await page.sees('Classic · one');
  await page.expectAccessible();
  await page.link('Today’s daily').click();
  await solve(page, 'crushing');
  await page.getByRole('row', { name: '1 Ben 1 8' }).waitFor();
});

test('a league that is started with a space as the name, and then with a name and a title, is one league', async () => {
  const page = await newPage(SHORT_PHONE);
  await page.open('#league=new&mode=classic&list=one');
  await page.getByLabel('Your name').fill(' ');
  await page.button('Start').press('Enter');
  await page.sees('That name cannot be used.');
  await page.getByLabel('Your name').fill('Ana');
  await page.getByLabel('Title').fill('Family');
  await page.button('Start').press('Enter');
  await page.sees('1 player');
  const { rooms } = (await backend.get(`/players/${await playerOf(page)}`)).body;
  expect(rooms.map(({ title }) => title)).toEqual(['Family']);
});

test('the site, opened between two words of a quiz, leads back to the next', async () => {
  const page = await joined((await newRoom()).room, 'Amy');
  await solve(page, 'otter');
  await page.button('Next word').press('Enter');
  await solve(page, 'heron');
  await page.goto('about:blank');
  await page.open();
  await page.sees('Word 3 of 12');
  await page.expectAccessible();
  await page.button('Next word').click();
  await solve(page, 'badger');
});

test('a pupil whose name the host has removed is told, and is not offered that name again', async () => {
  const { host, room } = await newRoom();
  const page = await joined(room, 'Rude');
  await solve(page, 'otter');
  const [{ member }] = (await backend.get(`/rooms/${room}?player=${host}`)).body.members;
  await backend.call('DELETE', `/rooms/${room}/members/${member}?player=${host}`);
  await page.button('Next word').press('Enter');
  await page.sees('The host has taken your name out of this room.');
  expect(await page.getByLabel('Your name').inputValue()).toBe('');
  await page.expectAccessible();
  await join(page, 'Ruth');
  await page.locator('.board').waitFor();
  expect(await page.locator('header .player').textContent()).toContain('Ruth');
});

test('a pupil who types her own name on another device is told how to carry on', async () => {
  const { room } = await newRoom();
  await newMember(room, 'Amy');
  const page = await joined(room, 'Amy');
  await page.sees(/If it is you, copy your player link .* Or ask the host/);
  await page.expectAccessible();
});

test('a 1280×720 projector shows 30 pupils, and tells long names apart', async () => {
  const quiz = await newRoom();
  const names = [
    'Muhammad Abdullah Khan',
    'Muhammad Abdullah Shah',
    ...Array.from({ length: 28 }, (_, n) => `Kim ${n}`),
  ];
  for (const name of names) await newMember(quiz.room, name);
  const page = await hosting(quiz, { ...NO_WORKER, viewport: { width: 1280, height: 720 } });
  expect(await page.locator('tbody tr').count()).toBe(30);
  await page.expectAccessible();
  const table = await page.locator('.standings').boundingBox();
  expect(table.y).toBeGreaterThan(0);
  expect(table.y + table.height).toBeLessThanOrEqual(720);
  expect(await outOfView(page, '.invite code, .invite img')).toEqual([]);
  const isClipped = (cells) => cells.some((cell) => cell.scrollWidth > cell.clientWidth);
  expect(await page.$$eval('tbody th', isClipped)).toBe(false);
});

test.each([
  ['en-GB', ',', en],
  ['de', ';', de],
])('in %s the table and its download have points, and the file is split by "%s"', async (locale, delimiter, text) => {
  const quiz = await newRoom({ words: [{ secret: 'otter' }, { secret: 'heron' }] });
  const player = await newMember(quiz.room, 'x;=7+7;y');
  const won = await backend.play(await backend.start({ room: quiz.room, round: 1, player }), ['z', 'otter']);
  await backend.resign(await backend.start({ room: quiz.room, round: 2, player }));
  const page = await hosting(quiz, { ...SHORT_PHONE, locale }, text);
  const points = String(won.chancesLeft);
  expect(await page.locator('thead th').nth(2).textContent()).toBe(text.tablePoints);
  expect(await page.locator('tbody td').nth(1).textContent()).toBe(points);
  await page.expectAccessible();

  const [download] = await Promise.all([page.waitForEvent('download'), page.button(text.manageDownload).click()]);
  const csv = readFileSync(await download.path(), 'utf8');
  expect(Papa.parse(csv, { delimiter, header: true, skipEmptyLines: true }).data).toMatchObject([
    {
      [text.tableName]: "x;'=7+7;y",
      [text.tablePoints]: points,
      [`1. otter: ${text.tableResult}`]: text.won,
      [`2. heron: ${text.tableResult}`]: text.resigned,
    },
  ]);
});
