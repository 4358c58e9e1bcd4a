import type { Action } from '../../engine/core/input';
import { BLOCK } from '../../engine/core/units';
import type { GearKind } from '../../generation/world/furnishings';
import { healthOf } from '../../engine/simulation/stats';
import type { Game } from '../../engine/simulation/newGame';
import { isInPlainSight } from '../../engine/simulation/reach';

/** The health at which a potion is drunk. */
const THIRST = 4;
/** px ahead between which an enemy is shot at. */
const RANGE = { near: 2 * BLOCK, far: 7 * BLOCK };
/** Ticks between presses: time for a bolt to land before the next is spent. */
const PACE = 20;

/** The key, if any, that takes what is needed in hand or uses it. */
export function gearKeys(game: Game): Action[] {
  const { player, tick } = game.state;
  const slotOf = (kind: GearKind): number => player.bag.findIndex((it) => it.kind === kind);
  const isThirsty = healthOf(player) <= THIRST && slotOf('potion') >= 0;
  const slot = slotOf(isThirsty ? 'potion' : 'blaster');
  if (slot < 0 || tick % PACE !== 0) return [];
  if (slot > 0) return ['nextGear'];
  return isThirsty || hasMark(game) ? ['useGear'] : [];
}

function hasMark({ state: { player, enemies }, blocks }: Game): boolean {
  return enemies.some(({ body, kind }) => {
    const ahead = (body.x - player.body.x) * player.facing;
    const isLevel = Math.abs(body.y - player.body.y) < BLOCK / 2;
    return (
      kind !== 'yellow' &&
      isLevel &&
      ahead > RANGE.near &&
      ahead < RANGE.far &&
      isInPlainSight(player.body, body, blocks)
    );
  });
}
