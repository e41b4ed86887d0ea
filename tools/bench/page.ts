import { findChromium, launchChromium } from '../harness/chromium';
import type { Servers } from './http';
import { race, type Sample, timed } from './measure';
import { Grid, versus } from './report';
import type { Workbench } from './workbench';

export async function benchPage({ lists }: Workbench, { ours, usual }: Servers): Promise<void> {
  if (!findChromium()) return console.log('\nThe page was not timed: no Chromium was found.');
  const browser = await launchChromium();
  const load =
    (url: string, ready: string, settings: object): Sample =>
    async () => {
      const page = await browser.newPage();
      await page.addInitScript((text) => localStorage.setItem('wickedwords.settings', text), JSON.stringify(settings));
      const ms = await timed(async () => {
        await page.goto(url, { waitUntil: 'commit' });
        await page.waitForFunction((selector) => document.querySelector(selector), ready);
      });
      await page.close();
      return ms;
    };

  const grid = new Grid();
  try {
    for (const { name, length } of lists) {
      const settings = { mode: 'wicked', list: name, length };
      grid.set(
        'First visit',
        name,
        versus(await race(9, load(ours, '.keys', settings), load(usual, 'button', settings))),
      );
    }
  } finally {
    await browser.close();
  }
  const { headers } = await fetch(ours, { headers: { 'accept-encoding': 'gzip' } });
  grid.print(
    `Page (${headers.get('content-length')} bytes gzipped): ms to a playable game, against a bare page that starts one`,
  );
}
