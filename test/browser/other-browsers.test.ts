// Whole games in Firefox and in WebKit, which Playwright does not drive as Debian builds them, and Back in all three.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchChromium } from '../../tools/harness/chromium';
import { startBackend } from '../support/backend';
import { folderWith } from '../support/folders';

const words = folderWith({ 'few.txt': 'bell\nfell\nsell\ndark', 'one.txt': 'crushing' });
let backend;
beforeEach(async () => {
  backend = await startBackend({ words });
});
afterEach(() => backend.stop());

async function until(check) {
  for (let tries = 0; !(await check().catch(() => false)); tries++) {
    if (tries === 600) throw new Error(`Still not so: ${check}`);
    await setTimeout(100);
  }
}

const FITS = `[...document.querySelectorAll('.tile, .slice, .keys button, .controls > button')].every((one) => {
  const { top, bottom, left, right } = one.getBoundingClientRect();
  return [top + 1, bottom - 1].every((y) => one.contains(document.elementFromPoint((left + right) / 2, y)));
})`;

/** From a game, changes the page's language twice on Today, and goes Back each time. */
async function goBackAfterLanguages({ open, evaluate, click }) {
  const has = (selector) => until(() => evaluate(`!!document.querySelector('${selector}')`));
  await open(`${backend.url}/#start=${randomUUID()}&list=one`);
  await has('.keys');
  await click('//button[.="c"]');
  await has('.keys .hit');
  const game = await evaluate('location.hash');
  for (const language of ['es', 'de']) {
    await click('//a[@href="#today"]');
    await has('.language-picker');
    await evaluate(`Object.assign(document.querySelector('select'), { value: '${language}' })
      .dispatchEvent(new Event('change'))`);
    await has('.language-picker button');
    await click('//button[starts-with(., "✓")]');
    await has(`html[lang=${language}] .daily`);
    await evaluate('history.back()');
    await has(`html[lang=${language}] .keys .hit`);
    expect(await evaluate('location.hash')).toBe(game);
  }
}

/** Plays Wicked and a row of Criss-Cross. Then the backend is stopped, and Wicked is played on the device. */
async function playOnlineAndOffline({ open, reload, evaluate, click, type }) {
  const sees = (text) => until(async () => (await evaluate('document.body.innerText')).includes(text));
  const start = (choice) => open(`${backend.url}/#start=${randomUUID()}&${choice}`);
  await start('mode=wicked&list=few');
  await sees('words left');
  await click('//button[.="e"]');
  await sees('e: hit');
  await reload();
  await sees('e: hit');
  expect(await evaluate(FITS)).toBe(true);
  await click('//button[.="l"]');
  await type('bfs');
  await sees('You won. The word was sell.');
  // A finished game takes no click for a moment.
  await until(() => evaluate('getComputedStyle(document.querySelector("main")).pointerEvents === "auto"'));
  await click('//button[.="How it went"]');
  await sees('The computer dropped dark.');
  expect(await backend.read({ id: (await evaluate('location.hash')).slice(6) })).toMatchObject({ turn: 5 });

  await start('mode=criss-cross&list=one');
  await sees('Type 2 letters');
  if (await evaluate('!!document.querySelector("dialog[open]")')) await click('//button[.="Got it"]');
  expect(await evaluate(FITS)).toBe(true);
  await type('cr');
  await click('//button[.="Guess"]');
  await sees('cr: 24 points');

  await until(() => evaluate('!!navigator.serviceWorker.controller'));
  await backend.stop();
  await start('mode=wicked&list=en');
  await reload();
  await sees('Play on this device');
  await click('//button[.="Play on this device"]');
  await sees('Played on this device');
  await type('qzxjkvbwfypgmhcdultsnraioe');
  await sees('The word was');
}

async function tryAll(browser) {
  await goBackAfterLanguages(browser);
  await browser.open(`${backend.url}/?lang=en#today`);
  await playOnlineAndOffline(browser);
}

test('Chromium', async () => {
  const browser = await launchChromium();
  try {
    // Under Playwright, a reload can hang for good if it comes while one service worker replaces another.
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await goBackAfterLanguages({
      open: (url) => page.goto(url),
      evaluate: (script) => page.evaluate(script),
      click: (path) => page.click(path),
    });
  } finally {
    await browser.close();
  }
});

test('Firefox', async () => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
  });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 375, height: 553 });
    await tryAll({
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script) => page.evaluate(script),
      click: (path) => page.click(`xpath/${path}`),
      type: (text) => page.keyboard.type(text),
    });
  } finally {
    await browser.close();
  }
});

test('WebKit', async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  // A group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: folderWith() },
  });
  await once(driver, 'spawn');

  let base = `http://127.0.0.1:${port}`;
  async function command(path, body) {
    const response = await fetch(base + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await until(() => command('/status'));
    base += `/session/${(await command('/session', { capabilities: {} })).sessionId}`;
    const keysOf = (text) => [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    await tryAll({
      open: (url) => command('/url', { url }),
      reload: () => command('/refresh', {}),
      evaluate: (script) => command('/execute/sync', { script: `return ${script}`, args: [] }),
      async click(value) {
        const [element] = Object.values(await command('/element', { using: 'xpath', value }));
        await command(`/element/${element}/click`, {});
      },
      type: (text) => command('/actions', { actions: [{ type: 'key', id: 'keyboard', actions: keysOf(text) }] }),
    });
  } finally {
    process.kill(-driver.pid);
  }
});
