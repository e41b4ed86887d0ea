import type { Browser } from 'playwright-core';
import { DEFAULT_LANGUAGES } from '../../files/built-in-lists';
import { mapSeries, timed } from './measure';
import { atMost, type Row } from './rows';

interface Visit {
  readonly roundTrips: number;
  readonly kilobytes: number;
  readonly ms: number;
}

/** Opens the page as a new visitor in each default language, and waits until a game can be played. */
export async function* benchFirstVisit(browser: Browser, url: string): AsyncGenerator<Row> {
  const visits = await mapSeries(DEFAULT_LANGUAGES, async (locale): Promise<Visit> => {
    // The service worker starts only after the game is playable, so its calls are left out.
    const page = await browser.newPage({ locale, serviceWorkers: 'block' });
    const sizes: number[] = [];
    page.on('response', (response) => sizes.push(Number(response.headers()['content-length'])));
    const ms = await timed(async () => {
      await page.goto(url, { waitUntil: 'commit' });
      await page.waitForFunction(() => document.querySelector('.keys'));
    });
    await page.close();
    return { roundTrips: sizes.length, kilobytes: sizes[0] / 1000, ms };
  });
  const most = (figure: keyof Visit): number => Math.max(...visits.map((visit) => visit[figure]));
  yield atMost(
    'Round trips before a first visit can be played, in the worst language',
    [most('roundTrips')],
    'calls',
    3,
  );
  yield atMost('The English page, gzipped', [visits[DEFAULT_LANGUAGES.indexOf('en')].kilobytes], 'KB', 70);
  yield atMost('The largest page of any language', [most('kilobytes')], 'KB', 70);
  yield atMost('The slowest first visit of any language', [most('ms')], 'ms');
}
