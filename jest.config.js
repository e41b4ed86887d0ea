const common = {
  transform: { '\\.(tsx?|mjs)$|@exodus.bytes': '<rootDir>/test/support/transform.js' },
  // These two packages ship only as ES modules.
  transformIgnorePatterns: ['node_modules.(?!@exodus.bytes|preact)'],
  testEnvironment: '<rootDir>/test/support/sandbox.js',
  setupFiles: ['<rootDir>/test/support/environment.ts'],
  roots: ['<rootDir>/test'],
};

module.exports = {
  testTimeout: 120_000,
  // A worker keeps much of each file's memory, which slows its garbage collector and each process that it starts.
  workerIdleMemoryLimit: '200MB',
  coverageProvider: 'v8',
  projects: [
    {
      ...common,
      displayName: 'node',
      testRegex: '\\.test\\.ts$',
      globalSetup: '<rootDir>/test/support/no-certificates.js',
      testPathIgnorePatterns: ['<rootDir>/test/(browser|months|package)/'],
    },
    { ...common, displayName: 'browser', testRegex: '\\.test\\.ts$', roots: ['<rootDir>/test/browser'] },
    { ...common, displayName: 'months', testRegex: '\\.test\\.ts$', roots: ['<rootDir>/test/months'] },
    { ...common, displayName: 'package', testRegex: '\\.test\\.ts$', roots: ['<rootDir>/test/package'] },
  ],
};
