// One Chromium and one backend for a test file, and a new profile for each test.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { launchChromium } from '../../tools/harness/chromium';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function chromiumOn(backend) {
  let browser;
  const contexts = [];
  const complaints = [];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (settings = DESKTOP) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-GB', ...settings });
    contexts.push(context);
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => complaints.push(error.error().message));
    context.on('console', (message) => /Content Security/.test(message.text()) && complaints.push(message.text()));
    context.on('request', (request) => request.url().startsWith(backend.url) || complaints.push(request.url()));
    return withShorthand(await context.newPage(), backend);
  };
}

export function withShorthand(page, backend) {
  return Object.assign(page, {
    button: (name) => page.getByRole('button', { name, exact: true }),
    link: (name) => page.getByRole('link', { name, exact: true }),
    open: (address = '') => page.goto(`${backend.url}/${address}`),
    sees: (text) => page.getByText(text).locator('visible=true').first().waitFor(),
    hears: (text) => page.getByRole('status').filter({ hasText: text }).waitFor({ state: 'attached' }),
    isPlayable: () => page.button('Give up').waitFor(),
    stored: () => backend.read({ id: page.url().split('#game=')[1] }),
    async start(choice) {
      // Interception comes on a moment after the first route is set, and a test's next request could slip past it.
      await page.context().route('**/never', (route) => route.abort());
      await page.open(`#start=${randomUUID()}&${new URLSearchParams(choice)}`);
      await page.waitForURL(/#game=/);
      await page.isPlayable();
    },
    async giveUp() {
      await page.button('Give up').click();
      await page.button('Show the word').click();
      await page.hears('You lost');
    },
    review: () => page.button('How it went').click(),
    /** In both themes. */
    async expectAccessible() {
      if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        page.viewportSize().width,
      );
    },
  });
}
