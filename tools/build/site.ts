import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import manifest from '../../clients/web/manifest.json';
import { en } from '../../clients/web/text/en';
import { roomScreens } from '../../clients/web/text/en/rooms';
import type { Translation } from '../../clients/web/text/translation';
import { lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { sha256, writeSiteFile } from '../../files/site-file';
import { type BuiltPage, escapeHtml, scriptJson } from '../../files/site-page';
import { version } from '../../package.json';
import { openApiDocument } from '../../shared/api/openapi';

const SOURCE = join(PACKAGE_ROOT, 'clients/web');
const FOR_BROWSERS = {
  absWorkingDir: PACKAGE_ROOT,
  outdir: 'unwritten',
  format: 'esm',
  target: ['es2022', 'safari16'],
  // A file named X.browser.ts takes the place of X.ts, which is how English stays out of the script.
  resolveExtensions: ['.browser.ts', '.tsx', '.ts', '.js'],
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
} satisfies BuildOptions;
const TRANSLATION_FILE = /^([a-z]{2,3}(?:-\w+)*)\.ts$/;
const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];
/** These elements are comments in index.html, because a slot is neither valid CSS nor valid JSON. */
const START_ELEMENTS = {
  accent: '<style>{{accent}}</style>',
  site: '<script type="application/json" id="site">{{site}}</script>',
};

/** Every file in `clients/web/text` that is named for a language is a translation. */
export function findTranslations(): Record<string, Translation> {
  const folder = join(SOURCE, 'text');
  const languages = readdirSync(folder).flatMap((name) => TRANSLATION_FILE.exec(name)?.[1] ?? []);
  return Object.fromEntries(languages.sort().map((tag) => [tag, require(join(folder, `${tag}.ts`)).default]));
}

/** The page is one file, with its text, script and styles inside, so that opening it is one billed call. */
export async function buildSite(folder = lambdaFolder('site'), translations = findTranslations()): Promise<Metafile> {
  const { siteTitle, ...english } = en;
  const catalogues = Object.entries({ en: english, ...translations });
  const roomsText = Object.fromEntries(catalogues.map(([language, all]) => [language, messagesOf('rooms', all)]));
  const entries = ['main.tsx', 'styles/index.css', 'device.ts', 'rooms.tsx', 'service-worker.js'];
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    entryPoints: entries.map((name) => join(SOURCE, name)),
    define: { ROOMS_TEXT: JSON.stringify(JSON.stringify(roomsText)) },
  });
  const [script, style, device, rooms, worker] = outputFiles.map((file) => file.text);
  const source = (name: string): Buffer => readFileSync(join(SOURCE, name));

  writeSiteFile(folder, 'openapi.json', JSON.stringify(openApiDocument(version)), {
    'content-type': 'application/json',
  });
  writeSiteFile(folder, 'icon.svg', source('icon.svg'), { 'content-type': 'image/svg+xml' });
  writeSiteFile(folder, 'icon.png', source('icon.png'), { 'content-type': 'image/png' }, ['identity']);
  // Every browser accepts compression, and an uncompressed copy would only make a flood of requests cost more.
  writeSiteFile(folder, 'device.js', device, { 'content-type': 'text/javascript' }, ['br', 'gzip']);
  writeSiteFile(folder, 'rooms.js', rooms, { 'content-type': 'text/javascript' }, ['br', 'gzip']);
  writeFileSync(join(folder, 'service-worker.js'), worker);

  const [start, rest] = source('index.html')
    .toString()
    .replace(/^ +|^<!-- biome.*\n/gm, '')
    .split('<!-- the rest -->\n');
  const rests = catalogues.map(([language, { needsJavaScript, ...messages }]) => {
    const slots: Record<string, string> = {
      style: `<style>${style}</style>`,
      noscript: `<noscript>${escapeHtml(String(needsJavaScript))}</noscript>`,
      text: `<script type="application/json" id="text">${scriptJson(messagesOf('page', messages))}</script>`,
      script: `<script type="module">${script}</script>`,
    };
    const html = rest.replace(/<!-- (\w+) -->/g, (_, name: string) => slots[name]);
    writeFileSync(join(folder, 'site', `page.${language}.deflate`), deflateRawSync(html, { level: 9 }));
    return html;
  });
  const page: BuiltPage = {
    start: start.replace(/<!-- (accent|site) -->/g, (_, name: keyof typeof START_ELEMENTS) => START_ELEMENTS[name]),
    directions: Object.fromEntries(catalogues.map(([language]) => [language, directionOf(language)])),
    manifest,
    title: siteTitle,
    iconUrl: `data:image/svg+xml,${encodeURIComponent(source('icon.svg').toString())}`,
    hashes: { script: sha256(script), style: sha256(style), files: sha256([device, ...rests].join()) },
    largestRestBytes: Math.max(...rests.map((html) => Buffer.byteLength(html))),
  };
  writeFileSync(join(folder, 'built-page.json'), JSON.stringify(page));
  return metafile;
}

/** The messages that only the rooms' screens use travel with those screens, and not with the page. */
function messagesOf(bundle: 'page' | 'rooms', all: object): object {
  return Object.fromEntries(Object.entries(all).filter(([key]) => bundle === (key in roomScreens ? 'rooms' : 'page')));
}

function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
}
