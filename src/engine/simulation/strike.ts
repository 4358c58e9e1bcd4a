import { centreOf, overlaps, padded, sideOf, type Box } from '../core/geometry';
import type { Input } from '../core/input';
import type { Game, Swing, Target } from '../definitions';
import { launch, refreshAirMoves } from '../physics/movement';
import type { Player } from '../state';
import { boxOfShot } from './projectiles';
import { allIn, reachBelow, reachBeside } from '../physics/reach';
import { boonsOf, statOf, weaponOf } from './stats';
import { targetsOf } from './targets';

/** Ticks for which a press waits for the cooldown to end. */
const ATTACK_BUFFER = 8;
/** px/s, off whatever is struck from above. */
const BOUNCE_SPEED = 780;

/** px beyond its reach at which a strike still meets a shot. */
const PARRY_MARGIN = 6;

/** Strikes if the player asks to and is ready. Holding the key strikes again and again. */
export function strike(game: Game, input: Input): void {
  const { player } = game.state;
  const { body, facing } = player;
  player.cooldown = Math.max(0, player.cooldown - 1);
  player.attackBuffer = input.pressed.has('attack') ? ATTACK_BUFFER : Math.max(0, player.attackBuffer - 1);
  if (!(input.attack || player.attackBuffer > 0) || player.cooldown > 0 || player.stun > 0) return;
  const weapon = weaponOf(game);
  player.cooldown = weapon.cooldown;
  player.attackBuffer = 0;
  const swing: Swing = { downward: input.down && !player.grounded, sides: [facing], hitsAll: false };
  for (const boon of boonsOf(game)) boon.shapeSwing?.(swing);
  const { downward, sides, hitsAll } = swing;
  const reaches = sides.map((side) =>
    downward ? reachBelow(body, weapon.reach) : reachBeside(body, side, weapon.reach),
  );
  for (const side of sides)
    game.events.push({ kind: 'swing', weapon: weapon.kind, at: centreOf(body), side, downward });

  const targets = targetsOf(game);
  const reached = [...new Set(reaches.flatMap((reach) => allIn(reach, body, targets, game.blocks)))];
  const first = reached.find(({ isFoe }) => isFoe) ?? reached[0];
  for (const target of hitsAll ? reached : first ? [first] : []) hit(game, target, hitsAll);
  for (const reach of reaches) parry(game, reach);
  if (first && downward) bounce(player);
}

export function bounce(player: Player): void {
  launch(player, { x: player.body.velocity.x, y: -BOUNCE_SPEED });
  refreshAirMoves(player);
}

function hit(game: Game, target: Target, outward: boolean): void {
  const { player } = game.state;
  const side = outward ? sideOf(centreOf(target.body).x - player.body.center.x) : player.facing;
  const strength = boonsOf(game).reduce(
    (soFar, boon) => boon.onHit?.(game, target, soFar) ?? soFar,
    statOf(game, 'strength'),
  );
  target.hit(strength, side);
}

/** A strike knocks hostile shots out of the air. */
function parry(game: Game, reach: Box): void {
  const { state, events } = game;
  const guard = padded(reach, PARRY_MARGIN);
  for (const shot of state.shots.filter((it) => it.isHostile && overlaps(guard, boxOfShot(it)))) {
    state.shots = state.shots.filter((other) => other !== shot);
    events.push({ kind: 'fizzle', at: { x: shot.x, y: shot.y } });
    for (const boon of boonsOf(game)) boon.onParry?.(game, shot, statOf(game, 'strength'));
  }
}
