import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { DIST, lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { ALL_ROUTES, API_ROUTES } from '../../shared/api/routes';

/** The source file that each Lambda's bundle starts from. */
const LAMBDA_ENTRIES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(ALL_ROUTES.map(({ lambda }) => [lambda, `lambdas/${lambda}.ts`])),
  breaker: 'infra/budget/handler.ts',
};
const LAMBDAS = Object.keys(LAMBDA_ENTRIES);

// CommonJS, the default here, starts sooner than ESM.
const FOR_NODE: BuildOptions = {
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // import() would load Node's ESM loader, and a literal with \p{…} is compiled even if it never runs.
  supported: { 'dynamic-import': false, 'regexp-unicode-property-escapes': false },
};

/**
 * The SDK imports its credential search (SSO, STS, instance metadata) and its event streams only on demand.
 * The adapters hand it credentials and use no streams, so a bundle would parse that code for nothing.
 */
const LEAVE_OUT_ON_DEMAND_IMPORTS: Plugin = {
  name: 'leave-out-on-demand-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /^@(aws-sdk|smithy)\/(credential-provider-|core\/event-streams)/ }, ({ kind }) => ({
      external: kind === 'dynamic-import' || undefined,
    }));
  },
};

/** The client needs only each route's method and path. With the declarations it would bundle their schemas and the engine. */
export function writePaths(): void {
  const paths = Object.entries(API_ROUTES).map(([name, { method, path }]) => [name, { method, path }]);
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
  // Lambda imports index.js, and Node then scans all of it for exports. A required file is not scanned, which pays
  // for every bundle but the site's small one.
  const fileOf = (name: string): string => (name === 'site' ? 'index' : 'bundle');
  for (const name of LAMBDAS.filter((each) => fileOf(each) !== 'index')) {
    mkdirSync(lambdaFolder(name), { recursive: true });
    writeFileSync(join(lambdaFolder(name), 'index.js'), "exports.handler = require('./bundle.js').handler;\n");
  }
  return [
    // One build for all, so that the SDK is parsed once.
    bundle({
      ...FOR_NODE,
      entryPoints: LAMBDAS.map((name) => ({ in: LAMBDA_ENTRIES[name], out: join(lambdaFolder(name), fileOf(name)) })),
      minify: true,
      // Read only to log the frames of a fault.
      sourcemap: 'external',
      sourcesContent: false,
      // V8 parses an arrow function in full when it loads, but only skims a plain one until it is called.
      supported: { ...FOR_NODE.supported, arrow: false },
      // The package's index would bring in the whole DynamoDBClient, for its paginators.
      alias: { '@aws-sdk/lib-dynamodb': '@aws-sdk/lib-dynamodb/dist-es/commands/index.js' },
      plugins: [LEAVE_OUT_ON_DEMAND_IMPORTS],
    }),
  ];
}

export function bundleCommands(): Promise<Metafile>[] {
  return [
    bundle({ ...FOR_NODE, entryPoints: { cli: 'clients/terminal/main.ts' }, external: ['./serve.js'], minify: true }),
    bundle({
      ...FOR_NODE,
      entryPoints: { serve: 'clients/terminal/serve.ts' },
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
    // Without it, a library's CommonJS entry would bring in `process.env`.
    conditions: ['module'],
  };
  return [
    bundle({ ...anywhere, format: 'esm', outExtension: { '.js': '.mjs' } }),
    bundle({ ...anywhere, format: 'cjs' }),
    bundle({ ...FOR_NODE, entryPoints: { cdk: 'infra/index.ts' }, external: ['aws-cdk-lib', 'constructs'] }),
  ];
}
