import fc from 'fast-check';
import { lruCache } from '../../lambdas/adapters/lru-cache';

test('it keeps the most recently used entries that fit, and always the latest', () => {
  const step = fc.tuple(
    fc.constantFrom('get', 'set', 'delete'),
    fc.constantFrom(...'abcde'),
    fc.integer({ min: 1, max: 12 }),
  );
  fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const recent = lruCache(10);
      let kept = [];
      for (const [action, key, size] of steps) {
        const found = kept.find((entry) => entry.key === key);
        const answer = recent[action](key, size, size);
        if (action === 'get') expect(answer).toBe(found?.size);
        const newest = { get: found, set: { key, size } }[action];
        kept = [...kept.filter((entry) => entry !== found), newest ?? []].flat();
        while (kept.length > 1 && kept.reduce((total, entry) => total + entry.size, 0) > 10) kept.shift();
      }
    }),
  );
});
