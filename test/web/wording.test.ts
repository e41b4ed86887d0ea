import '../support/page-globals';
import { servedLists } from '../../clients/web/platform/site';
import en from '../../clients/web/text/en.json';
import { causeOf, listName } from '../../clients/web/ui/wording';
import { PROBLEMS } from '../../shared/api/problems';

test.each([
  ['my-food', 'en', 'my-food'],
  ['zoo-animals', 'en', 'zoo-animals'],
  ['en-animals', 'en', 'Animals'],
  ['es-food', 'es', 'Food (Español)'],
  ['es-food', undefined, 'es-food'],
  ['es', 'es', 'Everyday words (Español)'],
  ['en', 'en', 'Everyday words'],
  ['cocina', 'es', 'cocina (Español)'],
  ['constructor', 'en', 'constructor'],
])('the list %s in %s is called %s', (list, language, name) => {
  servedLists.value = language ? [{ name: list, language }] : [];
  expect(listName(list)).toBe(name);
});

test("no failure is told in the API's own sentence", () => {
  const causes = Object.keys(PROBLEMS).map((code) => causeOf({ code, message: 'For programmers' }));
  expect(causes.filter((cause) => !cause || cause.includes('For programmers'))).toEqual([]);
});

test('a failure is worded from its code, and one without words of its own gets the general sentence', () => {
  const causes = ['timeout', 'invalid_request'].map((code) => causeOf({ code, message: 'For programmers' }));
  expect(causes).toEqual([en.cause_timeout, en.cause]);
});
