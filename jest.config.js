const common = {
  transform: { '\\.tsx?$|@exodus.bytes': '<rootDir>/test/support/transform.js' },
  transformIgnorePatterns: ['node_modules.(?!@exodus.bytes)'],
  setupFiles: ['<rootDir>/test/support/environment.ts'],
  roots: ['<rootDir>/test'],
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
      // Jest's sandbox makes each look-up of a global slow, and a month has millions of them.
      sandboxInjectedGlobals: ['Math', 'Object', 'Date'],
    },
    { ...common, displayName: 'package', testRegex: '\\.test\\.ts$', roots: ['<rootDir>/test/package'] },
  ],
};
