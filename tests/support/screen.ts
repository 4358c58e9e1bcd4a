import { BLOCK, TILE_ROWS, VIEW } from '../../src/engine/core/units';

/** One screen with this on its floor, in the letters of a drawn level. Unless it has an exit, one is put behind a wall. */
export function screenWith(floor) {
  const row = (text, filling) => text.padEnd(VIEW.width / BLOCK, filling);
  return [
    ...Array(TILE_ROWS - 4).fill(row('', '.')),
    `${row(floor, '.').slice(0, -2)}#${floor.includes('E') ? '#' : 'E'}`,
    ...Array(3).fill(row('', '#')),
  ].join('\n');
}
