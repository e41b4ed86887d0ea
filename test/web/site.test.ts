import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { App, CfnParameter, Stack } from 'aws-cdk-lib';
import axe from 'axe-core';
import fc from 'fast-check';
import en from '../../clients/web/text/en.json';
import { eventFor } from '../../dev-server/event';
import { lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { Wickedwords } from '../../infra';
import { largestSiteFile, readBrand } from '../../site';
import { accentStyle } from '../../site/accent';
import { findTranslations } from '../../tools/build/site';
import { standUp } from '../infra/stand-up';
import { backendWith } from '../support/backend';
import { expectOneLine, run } from '../support/bin';
import { fileWith, folderWith } from '../support/folders';
import { pseudoLanguage, pseudoLanguageBackend, wordsIn } from '../support/site';
import { fewWords, synth } from '../support/synth';

const PNG = readFileSync(join(PACKAGE_ROOT, 'clients/web/icon.png'));
const iconWith = (bytes) => fileWith(bytes, 'icon.png');
const paddedTo = (length) => Buffer.concat([PNG], length);
const jsonIn = (html, id) => JSON.parse(html.match(new RegExp(`id="${id}">(.*?)</script>`))[1]);

describe("the page's language", () => {
  const backend = pseudoLanguageBackend({ 'dated.fi.csv': 'Word,Date\nkoira,2999-01-01', 'sanat.fi.txt': 'kissa' }, [
    '--languages',
    'es',
  ]);
  const open = (query, headers) => fetch(`${backend.url}/${query}`, { headers });

  test.each([
    ['', {}, 'en', 'ltr'],
    ['', { 'accept-language': 'de-AT,en;q=0.8' }, 'de', 'ltr'],
    ['', { 'accept-language': 'fi, AR-eg;q=0.9, de;q=0.5' }, 'ar', 'rtl'],
    ['', { 'accept-language': 'en-GB,de;q=0.9' }, 'en', 'ltr'],
    ['', { 'accept-language': 'fi' }, 'en', 'ltr'],
    ['', { 'accept-language': ';;,=q' }, 'en', 'ltr'],
    ['', { 'accept-language': 'de', cookie: 'slang=en; lang=ar' }, 'ar', 'rtl'],
    ['', { 'accept-language': 'de', cookie: 'lang=gone' }, 'de', 'ltr'],
    ['?lang=de-CH', { 'accept-language': 'ar', cookie: 'lang=en' }, 'de', 'ltr'],
    ['?lang=constructor', { 'accept-language': 'de' }, 'de', 'ltr'],
    ['?lang=', {}, 'en', 'ltr'],
  ])('for /%s with %j is %s', async (query, headers, language, direction) => {
    expect(await (await open(query, headers)).text()).toContain(`<html lang="${language}" dir="${direction}">`);
  });

  test('is the only one that is sent', async () => {
    const html = await (await open('?lang=de')).text();
    const { needsJavaScript, ...messages } = pseudoLanguage();
    expect(jsonIn(html, 'text')).toEqual(messages);
    expect(html).not.toContain(en.pageLanguage);
    expect(html).not.toContain(en.needsJavaScript);
  });

  test('comes with each list, its language and the modes that can play it', async () => {
    const { lists } = jsonIn(await (await open('')).text(), 'site');
    expect(lists).toContainEqual({ name: 'sanat', language: 'fi', modes: ['classic', 'wicked', 'nemesis'] });
    expect(lists).toContainEqual({ name: 'dated', language: 'fi', modes: [] });
  });

  test('is remembered only when it is chosen, and a cached page is never taken for another', async () => {
    const { headers } = await open('', { 'accept-language': 'de' });
    expect([headers.get('set-cookie'), headers.get('vary')]).toEqual([
      null,
      'accept-encoding, accept-language, cookie',
    ]);
    const cached = { 'if-none-match': headers.get('etag') };
    const again = await open('?lang=de', cached);
    expect([again.status, again.headers.get('set-cookie')]).toEqual([304, 'lang=de; Max-Age=31536000; SameSite=Lax']);
    expect((await open('?lang=ar', cached)).status).toBe(200);
  });

  test('with no settings, the icon is there as a PNG', async () => {
    expect(await (await open('')).text()).toContain(`"og:image" content="${backend.url}/icon.png"`);
    const icon = await open('icon.png');
    expect([icon.headers.get('content-type'), PNG.equals(Buffer.from(await icon.arrayBuffer()))]).toEqual([
      'image/png',
      true,
    ]);
  });
});

describe("the page's code", () => {
  const backend = backendWith();
  const get = (target, encoding = 'gzip') =>
    fetch(`${backend.url}/${target}`, { headers: { 'accept-encoding': encoding } });

  test('is one bundle inside the page, which loads later scripts only by their version', async () => {
    const html = await (await get('')).text();
    expect(html.match(/<script(?! type="application\/json")[^>]*>/g)).toEqual(['<script type="module">']);
    expect(html.match(/\bimport\(.*?\)/g)).toEqual([expect.stringContaining('.js?version=')]);
  });

  test.each(Object.keys(findTranslations()))('with the text in %s is at most 70 KB gzipped', async (language) => {
    const page = await get(`?lang=${language}`);
    expect(await page.text()).toContain(`<html lang="${language}"`);
    expect(page.headers.get('content-encoding')).toBe('gzip');
    expect(Number.parseInt(page.headers.get('content-length'), 10)).toBeLessThanOrEqual(70_000);
  });

  test('for the device is plain for a client that takes no compression, and no larger than the budget expects', async () => {
    const answer = await get('device.js', 'identity');
    const script = await answer.text();
    expect(answer.headers.get('content-encoding')).toBeNull();
    expect(wordsIn(script)).toContain('february');
    expect(Buffer.byteLength(script)).toBeLessThanOrEqual(largestSiteFile());
  });

  test("for the device is served to its own release's page, and not to another's", async () => {
    const { scriptsVersion } = JSON.parse(readFileSync(join(lambdaFolder('site'), 'built-page.json'), 'utf8'));
    expect(await (await get('')).text()).toContain(scriptsVersion);
    expect((await get(`device.js?version=${scriptsVersion}`)).status).toBe(200);
    expect((await get('device.js?version=OTHER')).status).toBe(404);
  });
});

describe("a stack with the owner's name", () => {
  const icon = paddedTo(100 * 1024);
  const site = { siteTitle: `</title><b>&"{{origin}}$&`, siteDescription: '"'.repeat(300), siteColor: '#0A7D55' };
  let deployed;
  beforeAll(async () => {
    deployed = await standUp(synth({ ...fewWords(), ...site, siteIcon: iconWith(icon) }));
  });
  afterAll(() => deployed.stop());

  async function get(target, headers = {}) {
    const { event } = eventFor({ method: 'GET', target, headers, body: Buffer.alloc(0) });
    event.headers = { ...headers, host: 'other.example' };
    event.requestContext.domainName = 'play.example.com';
    return Buffer.from((await deployed.call(event)).reply.body, 'base64');
  }

  test("serves it as text, at the gateway's domain name, in valid gzip", async () => {
    const page = await get('/');
    const html = page.toString();
    const escaped = '&#60;/title&#62;&#60;b&#62;&#38;&#34;{{origin}}$&#38;';
    expect(html).toContain(`<title>${escaped}</title>`);
    expect(html).toContain(`"og:title" content="${escaped}"`);
    expect(html).toContain(`"og:description" content="${'&#34;'.repeat(300)}"`);
    expect(html).toContain('"og:image" content="https://play.example.com/icon.png"');
    expect(html).toContain(accentStyle('#0a7d55'));
    expect(jsonIn(html, 'site').title).toBe(site.siteTitle);
    // The script still holds the names of its storage keys and its error class, which no player sees.
    expect(html.replace(/wickedwords\.|WickedwordsError/g, '')).not.toMatch(/wickedwords|other\.example/i);
    expect(gunzipSync(await get('/', { 'accept-encoding': 'gzip, br' })).toString()).toBe(html);
    expect(Math.max(page.length, icon.length)).toBeLessThanOrEqual(largestSiteFile());
  });

  test('is installed under it', async () => {
    expect(JSON.parse(await get('/manifest.json'))).toEqual({
      name: site.siteTitle,
      description: site.siteDescription,
      start_url: '.',
      display: 'standalone',
      theme_color: site.siteColor,
      background_color: site.siteColor,
      icons: [{ src: 'icon.png', sizes: '512x512', type: 'image/png' }],
    });
    expect(icon.equals(await get('/icon.png'))).toBe(true);
  });
});

describe('a bad setting is refused with its cause', () => {
  const oblong = Buffer.from(PNG);
  oblong.writeUInt32BE(300, 20);

  test.each([
    [{ title: ' ' }, /siteTitle cannot be empty/],
    [{ title: '🦊'.repeat(61) }, /siteTitle has 61 characters, and may have at most 60/],
    [{ title: 'two\nlines' }, /siteTitle must be one line/],
    [{ description: 'x'.repeat(301) }, /siteDescription has 301 characters/],
    [{ color: 'red' }, /siteColor must be a colour as #rrggbb.*"red"/],
    [{ color: '#123456;}' }, /siteColor/],
    [{ color: '' }, /siteColor/],
    [{ icon: join(folderWith(), 'none.png') }, /siteIcon .* no such file/],
    [{ icon: folderWith() }, /cannot be read/],
    [{ icon: iconWith('<svg/>') }, /is not a PNG/],
    [{ icon: iconWith(PNG.subarray(0, 18)) }, /is cut short/],
    [{ icon: iconWith(oblong) }, /is 512 by 300 pixels/],
    [{ icon: iconWith(paddedTo(100 * 1024 + 1)) }, /at most 100 KB, .* has 101 KB/],
  ])('%#', (site, cause) => expect(() => readBrand(site)).toThrow(cause));

  test('at synthesis, even with no website', () => {
    expect(() => synth({ ...fewWords(), siteColor: 'teal', website: 'false' })).toThrow(/siteColor .*"teal"/);
    const stack = new Stack(new App({ outdir: folderWith() }));
    const title = new CfnParameter(stack, 'Title').valueAsString;
    expect(() => new Wickedwords(stack, 'Backend', { site: { title } })).toThrow(/cannot be CDK tokens/);
  });

  test('by serve', async () => {
    expectOneLine(
      await run(['serve', '--port', '0', '--data', folderWith(), '--site-color', 'teal']),
      1,
      /--site-color .*"teal"/,
    );
  });
});

test('any accent is readable on every surface of both themes', () => {
  const { Color, getContrast } = axe.commons.color;
  const themesIn = (css) =>
    css
      .split('@media')
      .slice(0, 2)
      .map((theme) => Object.fromEntries([...theme.matchAll(/--([\w-]+): ?(#\w+)/g)].map((match) => match.slice(1))));
  const themes = themesIn(readFileSync(join(PACKAGE_ROOT, 'clients/web/styles/theme.css'), 'utf8'));
  const surfaces = ['page', 'glow', 'card', 'key', 'soft', 'good-soft', 'bad-soft', 'sun', 'on-accent'];
  const pairs = [...surfaces.map((surface) => ['accent', surface]), ['ink', 'glow'], ['dim', 'glow']];
  const hex = fc.uint8Array({ minLength: 3, maxLength: 3 }).map((rgb) => `#${Buffer.from(rgb).toString('hex')}`);

  fc.assert(
    fc.property(hex, (color) => {
      for (const [index, overrides] of themesIn(accentStyle(color)).entries()) {
        const theme = { ...themes[index], ...overrides };
        const contrastOf = (pair) => getContrast(...pair.map((name) => new Color().parseString(theme[name])));
        expect(pairs.filter((pair) => !(contrastOf(pair) >= 4.5))).toEqual([]);
      }
    }),
    { numRuns: 200, examples: [['#000000'], ['#ffffff'], ['#ffff00'], ['#0000ff'], ['#777777']] },
  );
  // A colour that is readable already is left as it is.
  expect(themesIn(accentStyle('#14532d'))[0].accent).toBe('#14532d');
});
