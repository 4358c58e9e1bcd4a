import { type Place, type Side, sideOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { RUN_SPEED } from '../../engine/physics/movement';
import { startFlight } from '../../engine/routes/leap';
import type { Spot } from '../../engine/routes/routes';
import { windUp } from '../../engine/simulation/attacks';
import { follow, type Intent, leapOn, STAND } from '../../engine/simulation/pathFollowing';
import type { Enemy } from '../../engine/state';
import { defineGait, isReadyToAttack } from './trait';
import { goOnFoot, linkOfHunt, stepAlongLedge } from './walks';

/** Ticks for which it crouches between hops, and for which it idles between them. */
const CROUCH = seconds(0.25);
const IDLING = seconds(1.4);
/** Spots that a hop covers, and the ticks for which it holds its jump. */
const HOP = { spots: 3, hold: 7 };

/** It gets about in bounds, and can turn or attack only between them. */
export const hops = defineGait({
  kind: 'hops',
  title: 'Hops',
  text: 'It bounds along on a spring, and can turn or attack only when it lands.',
  cost: 1,
  excludes: ['charges'],
  biomes: ['nature'],
  answer: 'It is still only between hops',
  memory: () => ({ crouched: 0 }),
  update(game, enemy, attack) {
    const { memory } = enemy;
    memory.crouched = enemy.grounded ? memory.crouched + 1 : 0;
    goOnFoot(
      game,
      enemy,
      (_, __, spot) => {
        if (isReadyToAttack(game, enemy, attack)) return windUp(game, enemy);
        const link = memory.crouched < CROUCH ? undefined : linkOfHunt(game, enemy, spot);
        if (!link) return STAND;
        return link.leap
          ? follow(enemy, link, RUN_SPEED)
          : hop(game, enemy, spot, sideOf(link.to.column - spot.column), HOP.spots);
      },
      (_, __, spot) =>
        memory.crouched < IDLING ? STAND : hop(game, enemy, spot, sideOf(enemy.home.column - spot.column), 1),
    );
  },
});

function hop(game: Game, enemy: Enemy, from: Spot, side: Side, spots: number): Intent {
  let to = from;
  for (let left = spots; left > 0; left--) to = stepAlongLedge(game, to, side)?.to ?? to;
  const place = ({ column, row }: Place): Place => ({ column, row });
  enemy.flight = startFlight({
    from: place(from),
    to: place(to),
    style: { kind: 'jump', hold: HOP.hold, timing: 0 },
  });
  return leapOn(enemy);
}
