import { expect, test } from 'vitest';
import { VIEW } from '../../src/engine/core/units';
import { skinOf } from '../../src/games/arena/art/skin';
import { ArenaCamera } from '../../src/games/arena/view/arenaCamera';
import { SnakeView } from '../../src/games/arena/view/snakeView';
import { stage } from './staging';

test('a new view can be drawn at once, with the snake where the last tick left it', () => {
  const who = stage().place({});
  const drawn = (view) => {
    const puts = [];
    const put = ({ key }, { x, y }) => puts.push([key, x, y]);
    view.draw({ camera: new ArenaCamera(who.radius, VIEW), comfort: {}, time: 0, put });
    return puts;
  };
  const [fresh, posed] = [new SnakeView(who, skinOf('any', 1)), new SnakeView(who, skinOf('any', 1))];
  posed.pose(1);
  expect(drawn(fresh)).toEqual(drawn(posed));
});
