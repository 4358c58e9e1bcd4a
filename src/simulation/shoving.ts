// Crowding is a velocity, never a change of position: separation would push bodies into blocks.
import { opposite, overlaps, sideOf, type Side } from '../engine/core/geometry';
import type { Body } from '../engine/physics/arcade';
import type { Enemy, Player } from '../engine/state';

/** px/s for each pixel of overlap, and at most. */
const STIFFNESS = 14;
const HARDEST_SHOVE = 260;

/** px/s at which enemies edge apart. One that is going somewhere is not stopped, so they can pass. */
const JOSTLE = 110;

export function shove(player: Player, enemies: readonly Enemy[]): void {
  enemies.forEach((enemy, index) => {
    const { body } = enemy;
    if (!player.dead && !player.sheltered && player.dash.ticks === 0 && overlaps(player.body, body)) {
      const offset = body.center.x - player.body.center.x;
      const side = offset === 0 ? player.facing : sideOf(offset);
      const speed = Math.min(HARDEST_SHOVE, (body.width - Math.abs(offset)) * STIFFNESS);
      push(player.body, opposite(side), speed);
      push(body, side, speed);
    }
    for (let later = index + 1; later < enemies.length; later++) {
      const other = enemies[later];
      if (other && !other.flight && !enemy.flight && overlaps(body, other.body)) jostle(body, other.body);
    }
  });
}

/** Makes a body move to a side at least this fast. */
function push({ velocity }: Body, side: Side, speed: number): void {
  if (velocity.x * side < speed) velocity.x = side * speed;
}

function jostle(a: Body, b: Body): void {
  const side = sideOf(b.center.x - a.center.x);
  if (a.velocity.x * side <= 0) push(a, opposite(side), JOSTLE);
  if (b.velocity.x * side >= 0) push(b, side, JOSTLE);
}
