import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import manifest from '../../clients/web/manifest.json';
import { en } from '../../clients/web/text/en';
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
/** A low `memLevel` makes short blocks, so that styles, text and script each get codes that suit them. */
const DEFLATE = { level: 9, memLevel: 6 };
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
  const inputs: Metafile['inputs'] = {};
  const outputs: Metafile['outputs'] = {};
  async function bundle(entry: string, constants: Record<string, string> = {}): Promise<string> {
    const define = Object.fromEntries(Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]));
    const { outputFiles, metafile } = await build({ ...FOR_BROWSERS, entryPoints: [join(SOURCE, entry)], define });
    Object.assign(inputs, metafile.inputs);
    Object.assign(outputs, metafile.outputs);
    return outputFiles[0].text;
  }
  const style = await bundle('styles/index.css');
  const laterStyle = await bundle('styles/later.css');
  const screens = await bundle('later-screens.tsx', { STYLES: laterStyle });
  const SCREENS_VERSION = hash('sha256', screens + JSON.stringify(catalogues)).slice(0, 12);
  const script = await bundle('main.tsx', { SCREENS_VERSION });
  // A message travels with the later screens if their script names it and the page's script does not.
  const isLater = (key: string): boolean => screens.includes(`"${key}"`) && !script.includes(`"${key}"`);
  const source = (name: string): Buffer => readFileSync(join(SOURCE, name));

  writeSiteFile(folder, 'openapi.json', JSON.stringify(openApiDocument(version)), {
    'content-type': 'application/json',
  });
  writeSiteFile(folder, 'icon.svg', source('icon.svg'), { 'content-type': 'image/svg+xml' });
  writeSiteFile(folder, 'icon.png', source('icon.png'), { 'content-type': 'image/png' }, ['identity']);
  writeFileSync(join(folder, 'device.js'), await bundle('device.ts'));
  writeFileSync(join(folder, 'service-worker.js'), await bundle('service-worker.js', { SCREENS_VERSION }));
  writeFileSync(join(folder, 'site/screens.deflate'), deflateRawSync(screens, DEFLATE));

  const [start, rest] = source('index.html')
    .toString()
    .replace(/^ +|^<!-- biome.*\n/gm, '')
    .split('<!-- the rest -->\n');
  const rests = catalogues.map(([language, { needsJavaScript, ...messages }]) => {
    const later = JSON.stringify(pick(messages, isLater));
    writeFileSync(join(folder, 'site', `screens.${language}.js`), `const MESSAGES = ${later};\n`);
    const slots: Record<string, string> = {
      style: `<style>${style}</style>`,
      noscript: `<noscript>${escapeHtml(String(needsJavaScript))}</noscript>`,
      text: `<script type="application/json" id="text">${scriptJson(pick(messages, (key) => !isLater(key)))}</script>`,
      script: `<script type="module">${script}</script>`,
    };
    const html = rest.replace(/<!-- (\w+) -->/g, (_, name: string) => slots[name]);
    writeFileSync(join(folder, 'site', `page.${language}.deflate`), deflateRawSync(html, DEFLATE));
    return html;
  });
  const page: BuiltPage = {
    start: start.replace(/<!-- (accent|site) -->/g, (_, name: keyof typeof START_ELEMENTS) => START_ELEMENTS[name]),
    directions: Object.fromEntries(catalogues.map(([language]) => [language, directionOf(language)])),
    manifest,
    title: siteTitle,
    iconUrl: `data:image/svg+xml,${encodeURIComponent(source('icon.svg').toString())}`,
    hashes: { script: sha256(script), styles: [style, laterStyle].map(sha256), files: sha256(rests.join()) },
    largestRestBytes: Math.max(...rests.map((html) => Buffer.byteLength(html))),
  };
  writeFileSync(join(folder, 'built-page.json'), JSON.stringify(page));
  return { inputs, outputs };
}

function pick(messages: object, isWanted: (key: string) => boolean): object {
  return Object.fromEntries(Object.entries(messages).filter(([key]) => isWanted(key)));
}

function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
}
