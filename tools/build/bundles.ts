import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { DIST, lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { ALL_ROUTES, API_ROUTES, type ServedRoute } from '../../shared/api/routes';

const API_LAMBDAS = [...new Set(ALL_ROUTES.map(({ lambda }) => lambda))];

// The Node bundles use esbuild's default format, CommonJS, because it starts sooner than ESM.
const FOR_NODE: BuildOptions = {
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // Two features are compiled away to speed up cold starts: import() loads Node's ESM loader, and a regex literal with
  // \p{…} is compiled even if it never runs.
  supported: { 'dynamic-import': false, 'regexp-unicode-property-escapes': false },
};

/**
 * The AWS SDK lazily imports its credential providers (SSO, STS, instance metadata) and its event streams.
 * The adapters pass credentials in and use no streams, so that code is left out to speed up cold starts.
 */
const LEAVE_OUT_ON_DEMAND_IMPORTS: Plugin = {
  name: 'leave-out-on-demand-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /^@(aws-sdk|smithy)\/(credential-provider-|core\/event-streams)/ }, ({ kind }) => ({
      external: kind === 'dynamic-import' || undefined,
    }));
  },
};

/**
 * Writes each route's method and path to a JSON file for the HTTP client.
 * Importing the routes themselves would pull their schemas and the game engine into the client's bundle.
 */
export function writePaths(): void {
  const paths = Object.entries<ServedRoute>(API_ROUTES).map(([name, { method, path, query, file }]) => [
    name,
    { method, path, query, file },
  ]);
  writeFileSync(join(PACKAGE_ROOT, 'shared/api/paths.generated.json'), JSON.stringify(Object.fromEntries(paths)));
}

async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    outdir: DIST,
    ...options,
    metafile: true,
  });
  return metafile;
}

export function bundleLambdas(): Promise<Metafile>[] {
  // Lambda imports index.js, and Node scans that whole file for exports. A required file is not scanned, so index.js is
  // a one-line wrapper, except for the site, whose bundle is too small to benefit.
  const fileOf = (name: string): string => (name === 'site' ? 'index' : 'bundle');
  for (const name of [...API_LAMBDAS, 'breaker'].filter((each) => fileOf(each) !== 'index')) {
    mkdirSync(lambdaFolder(name), { recursive: true });
    writeFileSync(join(lambdaFolder(name), 'index.js'), "exports.handler = require('./bundle.js').handler;\n");
  }
  const entryOf = (name: string, source: string): { in: string; out: string } => ({
    in: source,
    out: join(lambdaFolder(name), fileOf(name)),
  });
  const options: BuildOptions = {
    ...FOR_NODE,
    minify: true,
    // The source map is a separate file, which is read only to log the stack trace of an unexpected error.
    sourcemap: 'external',
    sourcesContent: false,
    // V8 parses an arrow function in full at load time, but only pre-parses a plain function until its first call.
    supported: { ...FOR_NODE.supported, arrow: false },
    plugins: [LEAVE_OUT_ON_DEMAND_IMPORTS],
  };
  return [
    // The API's Lambdas share one build, so that esbuild parses the AWS SDK only once.
    bundle({
      ...options,
      entryPoints: API_LAMBDAS.map((name) => entryOf(name, `lambdas/${name}.ts`)),
      alias: {
        // The package's main entry would pull in the whole DynamoDBClient for its paginators.
        '@aws-sdk/lib-dynamodb': '@aws-sdk/lib-dynamodb/dist-es/commands/index.js',
        // The adapters give the endpoint, so they need only the variant that reads no configuration files.
        '@smithy/core/endpoints': './node_modules/@smithy/core/dist-es/submodules/endpoints/index.browser.js',
      },
    }),
    bundle({ ...options, entryPoints: [entryOf('breaker', 'infra/budget/handler.ts')] }),
  ];
}

export function bundleCommands(): Promise<Metafile>[] {
  return [
    bundle({
      ...FOR_NODE,
      entryPoints: { cli: 'clients/terminal/main.ts', daily: 'clients/terminal/daily.ts' },
      external: ['./serve.js', './daily.js', './admin.js'],
      minify: true,
    }),
    bundle({
      ...FOR_NODE,
      entryPoints: { serve: 'clients/terminal/serve.ts', admin: 'clients/terminal/admin.ts' },
      external: ['dynalite', 'level'],
      minify: true,
    }),
  ];
}

export function bundleLibraries(): Promise<Metafile>[] {
  const anywhere: BuildOptions = {
    entryPoints: { engine: 'shared/index.ts', client: 'clients/http/index.ts', local: 'clients/local/index.ts' },
    target: 'es2022',
    platform: 'neutral',
    // Without the `module` condition, a dependency's CommonJS entry would bring `process.env` into browser code.
    conditions: ['module'],
    mainFields: ['browser', 'module'],
  };
  return [
    bundle({ ...anywhere, format: 'esm', outExtension: { '.js': '.mjs' } }),
    bundle({ ...anywhere, format: 'cjs' }),
    bundle({ ...FOR_NODE, entryPoints: { cdk: 'infra/index.ts' }, external: ['aws-cdk-lib', 'constructs'] }),
  ];
}
