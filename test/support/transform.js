const { extname } = require('node:path');
const { transformSync } = require('esbuild');

exports.process = (source, sourcefile) => {
  const loader = extname(sourcefile).slice(1).replace('mjs', 'js');
  const { code, map } = transformSync(source, {
    loader,
    sourcefile,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    format: 'cjs',
    target: 'node20',
    sourcemap: true,
    supported: { 'dynamic-import': false },
  });
  return { code, map };
};
