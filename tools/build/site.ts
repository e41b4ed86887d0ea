import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { sha256, writeSite, writeSiteFile } from '../../files/site';
import { version } from '../../package.json';
import { openApiDocument } from '../../shared/api/openapi';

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

/** The page is one file, with its script and styles inside, so that opening it is one billed call. */
export async function buildSite(): Promise<Metafile> {
  const entries = ['main.tsx', 'styles/index.css', 'device.ts', 'service-worker.js'];
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    entryPoints: entries.map((name) => join(SOURCE, name)),
  });
  const [script, style, device, worker] = outputFiles.map((file) => file.text);
  const source = (name: string): string => readFileSync(join(SOURCE, name), 'utf8');
  const html = source('index.html')
    .replace(
      '<!-- icon -->',
      () => `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(source('icon.svg'))}">`,
    )
    .replace('<!-- style -->', () => `<style>${style}</style>`)
    .replace('<!-- script -->', () => `<script type="module">${script}</script>`);
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script)}' 'self'`,
    `style-src 'sha256-${sha256(style)}'`,
    "connect-src 'self'",
    "manifest-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];

  const folder = lambdaFolder('site');
  writeSiteFile(folder, 'openapi.json', JSON.stringify(openApiDocument(version)), {
    'content-type': 'application/json',
  });
  const etags = [
    writeSiteFile(folder, 'index.html', html, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy.join('; '),
    }),
    // Every browser accepts compression, and an uncompressed copy would only make a flood of requests cost more.
    writeSiteFile(folder, 'device.js', device, { 'content-type': 'text/javascript' }, ['br', 'gzip']),
    writeSiteFile(folder, 'manifest.json', source('manifest.json'), { 'content-type': 'application/manifest+json' }),
    writeSiteFile(folder, 'icon.svg', source('icon.svg'), { 'content-type': 'image/svg+xml' }),
  ];
  writeFileSync(join(folder, 'service-worker.js'), `${worker}// Files: ${sha256(etags.join())}\n`);
  writeSite(folder);
  return metafile;
}
