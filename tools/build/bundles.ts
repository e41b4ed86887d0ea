import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { DIST, lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { ALL_ROUTES } from '../../shared/api/routes';

const LAMBDAS = [...new Set(ALL_ROUTES.map((route) => route.action)), 'breaker'];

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
  return LAMBDAS.map((name) =>
    bundle({
      ...FOR_NODE,
      entryPoints: { index: `lambdas/${name}.ts` },
      outdir: lambdaFolder(name),
      minify: true,
      plugins: [LEAVE_OUT_ON_DEMAND_IMPORTS],
    }),
  );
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
    entryPoints: { engine: 'shared/index.ts', client: 'clients/http/index.ts' },
    target: 'es2022',
    platform: 'neutral',
  };
  return [
    bundle({ ...anywhere, format: 'esm', outExtension: { '.js': '.mjs' } }),
    bundle({ ...anywhere, format: 'cjs' }),
    bundle({ ...FOR_NODE, entryPoints: { cdk: 'infra/index.ts' }, external: ['aws-cdk-lib', 'constructs'] }),
  ];
}
