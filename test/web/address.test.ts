import '../support/page-globals';
import { addressOf, roomWithCode, routeAt } from '../../clients/web/platform/address';

test.each([
  '#game=a-b_c',
  '#daily=2027-01-04&mode=criss-cross&list=a%26b+c',
  '#player=x',
  '#challenges',
  '#room=7KQ2M9XD&word=2&of=5',
  '#league=new&mode=wicked&list=en',
  '#start=1&mode=wicked&list=en&level=hard&length=5&on=device',
])('%s is read as it is written', (address) => expect(addressOf(routeAt(address))).toBe(address));

test.each(['.', ')', ').', ']', '%3E', '!'])('a link works with "%s" after it', (end) => {
  expect(routeAt(`#challenge=a-b_${end}`)).toEqual({ kind: 'challenge', id: 'a-b_' });
  expect(routeAt(`#daily=2027-01-04&mode=wicked&list=en${end}`).list).toBe('en');
});

describe("a room's code", () => {
  const room = { kind: 'room', id: '7KQ2M9XD' };

  test.each([' 7kq2-m9xd ', '7KQ2 – M9XD', '７ｋｑ２ｍ９ｘｄ'])('may be typed as "%s"', (typed) => {
    expect(roomWithCode(typed)).toEqual(room);
  });

  test('is read as freely in an address', () => expect(routeAt('#room=7kq2%20m9xd.')).toEqual(room));

  test('with no letter or digit leads to the lobby', () => expect(routeAt('#room=../')).toEqual({ kind: 'rooms' }));
});
