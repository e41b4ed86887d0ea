import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import manifest from '../../clients/web/manifest.json';
import { lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { version } from '../../package.json';
import { openApiDocument } from '../../shared/api/openapi';
import { type BuiltPage, escapeHtml, scriptJson } from '../../site/page';

const SOURCE = join(PACKAGE_ROOT, 'clients/web');
const FOR_BROWSERS = {
  absWorkingDir: PACKAGE_ROOT,
  outdir: 'unwritten',
  format: 'esm',
  target: ['es2022', 'safari16'],
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
} satisfies BuildOptions;
const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

type Messages = Readonly<Record<string, string>>;

/** Each JSON file in `clients/web/text` is named for its language. */
export function findTranslations(): Record<string, Messages> {
  const folder = join(SOURCE, 'text');
  const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return Object.fromEntries(
    files.sort().map((name) => [basename(name, '.json'), JSON.parse(readFileSync(join(folder, name), 'utf8'))]),
  );
}

/** The page is one file, with its text, script and styles inside, so that opening it is one billed call. */
export async function buildSite(folder = lambdaFolder('site'), translations = findTranslations()): Promise<Metafile> {
  const { en } = findTranslations();
  const catalogues = Object.entries({ en, ...translations });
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
  const device = await bundle('games/device.ts');
  const reader = await bundle('rooms/reader.ts');
  const SCRIPTS_VERSION = hash('sha256', device + reader).slice(0, 12);
  const script = await bundle('main.tsx', { SCRIPTS_VERSION });
  const source = (name: string): Buffer => readFileSync(join(SOURCE, name));

  const files: Record<string, string | Buffer> = {
    'openapi.json': JSON.stringify(openApiDocument(version)),
    'icon.svg': source('icon.svg'),
    'icon.png': source('icon.png'),
    'reader.js': reader,
  };
  const worker = await bundle('service-worker.js', { SCRIPTS_VERSION });
  mkdirSync(join(folder, 'site'), { recursive: true });
  writeFileSync(join(folder, 'device.js'), device);
  writeFileSync(join(folder, 'service-worker.js'), worker);

  // These slots are comments in index.html, because `{{a slot}}` is neither valid CSS nor valid JSON.
  const elements: Record<string, string> = {
    style: '<style>{{style}}</style>',
    accent: '<style>{{accent}}</style>',
    site: '<script type="application/json" id="site">{{site}}</script>',
    noscript: '<noscript>{{noscript}}</noscript>',
    text: '<script type="application/json" id="text">{{text}}</script>',
    script: '<script type="module">{{script}}</script>',
  };
  const template = source('index.html')
    .toString()
    .replace(/^ +|^<!-- biome.*\n/gm, '')
    .replace(/<!-- (\w+) -->/g, (_, name: string) => elements[name]);
  for (const [language, messages] of catalogues) {
    const { needsJavaScript, ...text } = messages;
    const slots = {
      language,
      direction: directionOf(language),
      noscript: escapeHtml(needsJavaScript),
      text: scriptJson(text),
    };
    files[`page.${language}.json`] = JSON.stringify(slots);
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, 'site', name), content);
  const page: BuiltPage = {
    template,
    style,
    script,
    languages: catalogues.map(([language]) => language),
    filesHash: hash('sha256', JSON.stringify([files, worker])),
    scriptsVersion: SCRIPTS_VERSION,
    manifest,
    iconUrl: `data:image/svg+xml,${encodeURIComponent(source('icon.svg').toString())}`,
  };
  writeFileSync(join(folder, 'built-page.json'), JSON.stringify(page));
  return { inputs, outputs };
}

function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
}
