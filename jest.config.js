const common = {
  transform: { '\\.(tsx?|mjs)$|@exodus.bytes': '<rootDir>/test/support/transform.js' },
  // These two packages ship only as ES modules.
  transformIgnorePatterns: ['node_modules.(?!@exodus.bytes|preact)'],
  setupFiles: ['<rootDir>/test/support/environment.ts'],
  roots: ['<rootDir>/test'],
  // Jest's sandbox makes each look-up of a global slow, and the engine and the simulations have millions of them.
  sandboxInjectedGlobals: ['Array', 'Int32Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
};

module.exports = {
  testTimeout: 120_000,
  coverageProvider: 'v8',
  projects: [
    {
      ...common,
      displayName: 'node',
      testRegex: '\\.test\\.ts$',
      testPathIgnorePatterns: ['<rootDir>/test/(browser|months|package)/'],
    },
    { ...common, displayName: 'browser', testRegex: '\\.test\\.ts$', roots: ['<rootDir>/test/browser'] },
    {
      ...common,
      displayName: 'months',
      testRegex: '\\.test\\.ts$',
      roots: ['<rootDir>/test/months'],
      // Other tests replace Date with a fake clock, so only these may bind it early.
      sandboxInjectedGlobals: [...common.sandboxInjectedGlobals, 'Date'],
    },
    { ...common, displayName: 'package', testRegex: '\\.test\\.ts$', roots: ['<rootDir>/test/package'] },
  ],
};
