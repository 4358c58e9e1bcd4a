import { opposite } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { defineBoon } from '../../engine/definitions';

export const whirlwind = defineBoon({
  kind: 'whirlwind',
  title: 'Whirlwind',
  text: 'Your strikes hit everything in reach, on both sides.',
  liking: 2,
  shapeSwing(swing) {
    if (swing.downward) return;
    swing.sides.push(opposite(at(swing.sides, 0)));
    swing.hitsAll = true;
  },
});
