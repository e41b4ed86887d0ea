import { webcrypto } from 'node:crypto';
import { randomUuid } from '../../clients/http';

const VERSION_4 = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const real = Object.getOwnPropertyDescriptor(globalThis, 'crypto');
const haveCrypto = (value) => Object.defineProperty(globalThis, 'crypto', { value, configurable: true });

afterEach(() => Object.defineProperty(globalThis, 'crypto', real));

test.each([
  ['a secure page', webcrypto],
  ['a page on plain HTTP', { getRandomValues: (bytes) => webcrypto.getRandomValues(bytes) }],
])('%s makes a new version 4 UUID each time', (_, crypto) => {
  haveCrypto(crypto);
  const ids = new Set(Array.from({ length: 100 }, randomUuid));
  expect([...ids].filter((id) => VERSION_4.test(id))).toHaveLength(100);
});

test('a device without secure randomness makes no ID, since a stranger could guess it', () => {
  haveCrypto(undefined);
  expect(randomUuid()).toBeUndefined();
});
