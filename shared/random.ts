/** Returns a number from 0 up to, but not including, 1, as `Math.random` does. */
export type Random = () => number;

export function pickIndex(count: number, random: Random): number {
  return Math.floor(random() * count);
}

export function pick<Item>(items: ArrayLike<Item>, random: Random): Item {
  return items[pickIndex(items.length, random)];
}

export function pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number, random: Random): Item {
  const total = items.reduce((sum, item) => sum + weightOf(item), 0);
  let ticket = pickIndex(total, random);
  let index = 0;
  while (ticket >= weightOf(items[index])) ticket -= weightOf(items[index++]);
  return items[index];
}
