/** The element at an index that must exist. Negative indexes count from the end. */
export function at<T>(list: readonly T[], index: number): T {
  // `at` alone is many times slower in Node 20.
  const element = list[index] ?? list.at(index);
  if (element === undefined) throw new RangeError(`No element ${index} in a list of ${list.length}`);
  return element;
}

/** The element that a roll from 0 up to 1 picks. */
export function pickBy<T>(list: readonly T[], roll: number): T {
  return at(list, Math.floor(roll * list.length));
}

/** 0, 1, … count − 1. */
export function range(count: number): number[] {
  // Generation calls this in its inner loops, where `Array.from` is many times slower.
  const list: number[] = [];
  for (let index = 0; index + 1 <= count; index++) list.push(index);
  return list;
}

/** The first element with the lowest score. */
export function minBy<T>(list: Iterable<T>, score: (element: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const element of list) {
    const value = score(element);
    if (best === undefined || value < lowest) [best, lowest] = [element, value];
  }
  return best;
}

/** The keys of a table, with their type. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

/**
 * Does some work on a list once, and again only for another key. It suits lists that are replaced, never changed.
 * The key is kept for as long as the list, and `helpers` are not.
 */
export function remembering<List extends readonly unknown[], Key, Result, Helpers extends unknown[]>(
  work: (list: List, key: Key, ...helpers: Helpers) => Result,
): (list: List, key: Key, ...helpers: Helpers) => Result {
  const known = new WeakMap<List, { key: Key; result: Result }>();
  return (list, key, ...helpers) => {
    let last = known.get(list);
    if (!last || last.key !== key) known.set(list, (last = { key, result: work(list, key, ...helpers) }));
    return last.result;
  };
}
