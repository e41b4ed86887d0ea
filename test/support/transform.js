const { extname } = require('node:path');
const { transformSync } = require('esbuild');

// esbuild exports through getters, which make each call between modules slow. Plain values do as well, since no source
// file assigns to an export, and none is in an import cycle.
const PLAIN_EXPORTS = `if (module.exports.__esModule)
  module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });`;

exports.process = (source, sourcefile) => {
  const loader = extname(sourcefile).slice(1).replace('mjs', 'js');
  const { code, map } = transformSync(source, {
    loader,
    sourcefile,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    format: 'cjs',
    target: 'node20',
    footer: loader === 'js' ? '' : PLAIN_EXPORTS,
    sourcemap: true,
    supported: { 'dynamic-import': false },
  });
  return { code, map };
};
