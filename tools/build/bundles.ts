import { type BuildOptions, build, type Metafile } from 'esbuild';
import { DIST, lambdaFolder, PACKAGE_ROOT } from '../../files/package-paths';
import { ALL_ROUTES } from '../../shared/api/routes';

const LAMBDAS = [...new Set(ALL_ROUTES.map((route) => route.action)), 'breaker'];

const FOR_NODE: BuildOptions = { platform: 'node', target: 'node20', mainFields: ['module', 'main'] };

export async function bundle(options: BuildOptions): Promise<Metafile> {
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
      format: 'esm',
      outExtension: { '.js': '.mjs' },
      minify: true,
      // What the SDK imports only on demand (SSO, STS, event streams) goes into files that are never loaded.
      splitting: true,
    }),
  );
}

export function bundleCommands(): Promise<Metafile>[] {
  return [
    // CommonJS starts sooner than ESM.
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
