import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';

/** A board drawn in text, with a dot for a free cell. */
export function boardFrom(text) {
  return text
    .trim()
    .split('\n')
    .map((line) =>
      line
        .trim()
        .split(/ +/)
        .map((cell) => Number(cell) || 0),
    );
}

/** From nearly empty to full, and from one kind of number to many. */
export function randomBoards(size, count) {
  const random = stream('boards', size);
  return range(count).map(() => {
    const [fullness, variety] = [random.between(0.1, 1.3), random.int(1, 11)];
    return range(size).map(() =>
      range(size).map(() => (random.chance(fullness) ? 2 ** random.int(1, variety) : 0)),
    );
  });
}
