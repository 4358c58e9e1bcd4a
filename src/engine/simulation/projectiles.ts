import { type Box, cellAt, overlaps, type Point, type Side, sideOf, velocityToward } from '../core/geometry';
import { BLOCK, seconds } from '../core/units';
import type { Game, ShotType } from '../definitions';
import type { Shot } from '../state';
import { hitPlayer, isSafe } from './damage';
import { hitWithWeapon, targetsIn } from './targets';

/** `heading` is a side, or a point to fly toward. `owner` names the enemy that fires it. */
export function fire(
  game: Game,
  { kind }: ShotType,
  { x, y }: Point,
  heading: Side | Point,
  strength: number,
  owner?: string,
): void {
  // Looked up, so that a shot that is not listed, and so has no look, fails in Node too.
  const { speed, ticks, size, isHostile } = game.content.shots.get(kind);
  const velocity =
    typeof heading === 'number' ? { x: heading * speed, y: 0 } : velocityToward({ x, y }, heading, speed);
  game.state.shots.push({ kind, size, isHostile, x, y, velocity, strength, ticks, owner });
  game.events.push({ kind: 'shoot', shot: kind, isHostile, at: { x, y } });
}

/** px above its mark from which a shot falls where there is room, and ticks for which that mark is shown first. */
export const DROP = { height: 6 * BLOCK, warning: seconds(0.8) };

/** Lets a heavy shot fall on a point, from as high as the roof allows, after a warning. */
export function dropOn(
  { state, blocks }: Game,
  { kind, size, isHostile, speed, ticks }: ShotType,
  { x, y }: Point,
): void {
  let top = y;
  while (top > y - DROP.height && !blocks.isSolid(cellAt(x), cellAt(top - BLOCK))) top -= BLOCK / 2;
  const velocity = { x: 0, y: speed };
  state.shots.push({ kind, size, isHostile, x, y: top, velocity, strength: 2, ticks, delay: DROP.warning });
}

export function boxOfShot({ size, x, y }: Pick<Shot, 'size' | 'x' | 'y'>): Box {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

export function updateShots(game: Game): void {
  const { state, blocks, events } = game;
  for (const shot of [...state.shots]) {
    const { isLow } = game.content.shots.get(shot.kind);
    if (shot.delay) {
      const { kind, isHostile, x, y } = shot;
      if (--shot.delay === 0) events.push({ kind: 'shoot', shot: kind, isHostile, at: { x, y } });
      continue;
    }
    shot.x += shot.velocity.x;
    shot.y += shot.velocity.y;
    const [column, row] = [cellAt(shot.x), cellAt(shot.y)];
    const hasRoom = !blocks.isSolid(column, row) && (!isLow || blocks.isFloor(column, row + 1));
    if (!hits(game, shot) && --shot.ticks > 0 && hasRoom) continue;
    state.shots = state.shots.filter((other) => other !== shot);
    events.push({ kind: 'fizzle', at: { x: shot.x, y: shot.y } });
  }
}

function hits(game: Game, shot: Shot): boolean {
  const { player } = game.state;
  const { strength, isHostile, owner } = shot;
  const box = boxOfShot(shot);
  const side = sideOf(shot.velocity.x);
  if (isHostile && overlaps(box, player.body)) {
    const passes = isSafe(player);
    hitPlayer(game, strength, player.body.center.x - side, owner, shot.kind);
    if (!passes) return true;
  }
  const target = targetsIn(game, box).find(({ name }) => name !== owner);
  if (!target) return false;
  if (game.content.shots.get(shot.kind).isOfWeapon) hitWithWeapon(game, target, { strength, side });
  else target.hit({ strength, side, isHostile });
  return true;
}
