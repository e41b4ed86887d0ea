// Jest's Node environment, without two of its costs. Each test file still gets globals and modules of its own.
const { AsyncLocalStorage } = require('node:async_hooks');
const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

const { createContext } = vm;
const { run } = AsyncLocalStorage.prototype;
const storagesInUse = new Set();

AsyncLocalStorage.prototype.run = function (...args) {
  storagesInUse.add(this);
  return run.apply(this, args);
};

module.exports = class Sandbox extends TestEnvironment {
  /** Jest puts a proxy behind the global object, which makes each look-up of a global slow. This context has none. */
  constructor(...args) {
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(...args);
    } finally {
      vm.createContext = createContext;
    }
  }

  /**
   * Jest makes an AsyncLocalStorage for each test file, and never disables it. Before Node 24, each one that is enabled
   * adds work to every promise, so a worker would get slower with each file that it runs.
   */
  async teardown() {
    for (const storage of storagesInUse) storage.disable();
    storagesInUse.clear();
    await super.teardown();
  }
};
