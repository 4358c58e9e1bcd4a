import { cellAt, overlaps, sideOf, type Box, type Point, type Side } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { hitPlayer, isSafe } from '../../engine/simulation/damage';
import type { Game } from '../../engine/simulation/newGame';
import type { Shot } from '../../engine/state';
import { targetsOf } from '../targets';

/** Speeds in px a tick, and sizes in px. */
export const SHOTS: Readonly<Record<Shot['kind'], { speed: number; ticks: number; size: number }>> = {
  bolt: { speed: 15, ticks: seconds(0.6), size: 22 },
  wave: { speed: 9, ticks: seconds(0.45), size: 34 },
  spit: { speed: 5, ticks: seconds(1.6), size: 14 },
};

export function newShot(kind: Shot['kind'], { x, y }: Point, side: Side, strength: number): Shot {
  const { speed, ticks } = SHOTS[kind];
  return { kind, x, y, velocity: { x: side * speed, y: 0 }, strength, ticks };
}

export function fire(game: Game, kind: Shot['kind'], { x, y }: Point, side: Side, strength: number): void {
  game.state.shots.push(newShot(kind, { x, y }, side, strength));
  game.events.push({ kind: kind === 'spit' ? 'spit' : 'shoot', at: { x, y } });
}

export function boxOfShot({ kind, x, y }: Pick<Shot, 'kind' | 'x' | 'y'>): Box {
  const { size } = SHOTS[kind];
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

export function updateShots(game: Game): void {
  const { state, blocks, events } = game;
  for (const shot of [...state.shots]) {
    shot.x += shot.velocity.x;
    shot.y += shot.velocity.y;
    if (!hits(game, shot) && --shot.ticks > 0 && !blocks.isSolid(cellAt(shot.x), cellAt(shot.y))) continue;
    state.shots = state.shots.filter((other) => other !== shot);
    events.push({ kind: 'fizzle', at: { x: shot.x, y: shot.y } });
  }
}

function hits(game: Game, shot: Shot): boolean {
  const box = boxOfShot(shot);
  const side = sideOf(shot.velocity.x);
  if (shot.kind === 'spit') {
    const { player } = game.state;
    const lands = !isSafe(player) && overlaps(box, player.body);
    if (lands) hitPlayer(game, shot.strength, player.body.center.x - side);
    return lands;
  }
  const target = targetsOf(game).find(({ body }) => overlaps(box, body));
  target?.hit(shot.strength, side);
  return target !== undefined;
}
