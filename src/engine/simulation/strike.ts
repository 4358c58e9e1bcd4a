import { type Box, centreOf, overlaps, padded, sideOf } from '../core/geometry';
import type { Input } from '../core/input';
import { at } from '../core/lists';
import { seconds } from '../core/units';
import type { Blow, Game, Swing, Target } from '../definitions';
import { isKill } from '../events';
import { AIR_REACH, airTarget, lift, type Mark, takeAim, wasJustHit } from '../physics/airStrike';
import { launch, refreshAirMoves } from '../physics/movement';
import { allIn, reachBelow, reachBeside } from '../physics/reach';
import { linkFrom } from './chain';
import { lanternsOf, touchLantern } from './lanterns';
import { boxOfShot } from './projectiles';
import { boonsOf, powersOf, statOf, weaponOf } from './stats';
import { hitWithWeapon, targetsIn } from './targets';

// The player's strikes: the one from the air that turns to its target, and the weapon's own cuts.

/** Ticks for which a press waits for the cooldown to end. */
const ATTACK_BUFFER = 8;
/** Ticks for which a weapon may be ready before its combination starts anew. */
const COMBO_PATIENCE = seconds(0.3);
/** px/s, off whatever is struck from above in Classic. */
const BOUNCE_SPEED = 780;
/** px beyond its reach at which a strike still meets a shot. */
const PARRY_MARGIN = 6;

/** Strikes if the player asks to and is ready. On the ground, holding the key strikes again and again. */
export function strike(game: Game, input: Input): void {
  const { player } = game.state;
  const { isAdventure } = game.rules;
  player.readyTicks = player.cooldown > 0 ? 0 : Math.min(player.readyTicks + 1, COMBO_PATIENCE);
  if (player.readyTicks === COMBO_PATIENCE) player.cut = 0;
  player.cooldown = Math.max(0, player.cooldown - 1);
  player.attackBuffer = input.attackPressed ? ATTACK_BUFFER : Math.max(0, player.attackBuffer - 1);
  if (player.stun > 0) player.heave = 0;
  if (isAdventure && takeAim(player, input) && strikeFromAir(game, input.down)) return;

  if (player.heave > 0) {
    if (--player.heave === 0) swingWeapon(game, input.down);
    return;
  }
  // In the air a held strike waits for a target.
  const isAsked = player.attackBuffer > 0 || (input.attack && (player.grounded || !isAdventure));
  if (!isAsked || player.cooldown > 0 || player.stun > 0) return;
  player.attackBuffer = 0;
  // The press is spent, or a jump just after it would strike again.
  if (player.grounded) player.aim.buffer = 0;
  player.heave = player.grounded ? (at(weaponOf(game).cuts, player.cut).heave ?? 0) : 0;
  if (player.heave === 0) swingWeapon(game, input.down);
}

/** Says whether there was a target. With down held, only what lies below is one. */
function strikeFromAir(game: Game, downward: boolean): boolean {
  const { player } = game.state;
  const { body } = player;
  const around = padded(body, AIR_REACH);
  const targets = [...targetsIn(game, around), ...shotsIn(game, around)].filter((it) => !it.isShunned);
  const marks = [...targets, ...lanternsOf(game.world)];
  const mark = airTarget(
    player,
    downward ? marks.filter((it) => it.body.y > body.center.y) : marks,
    game.blocks,
  );
  if (!mark) return false;

  const weapon = weaponOf(game);
  const middle = centreOf(mark.body);
  const side = sideOf(middle.x - body.center.x);
  Object.assign(player, { attackBuffer: 0, heave: 0, cut: 0 });
  game.events.push({
    kind: 'swing',
    weapon: weapon.kind,
    at: centreOf(body),
    side,
    downward,
    cut: 0,
    target: middle,
  });
  const target = targets.find((it) => it === mark);
  if (target) hitFromAir(game, target, { strength: statOf(game, 'strength') + weapon.airBonus, side });
  else touchLantern(game, mark);
  rebound(game, mark);
  return true;
}

function hitFromAir(game: Game, target: Target, blow: Blow): void {
  const isAbove = game.state.player.body.center.y < target.body.y;
  const hasTold = hitWithWeapon(game, target, isAbove ? { ...blow, from: 'above' } : blow);
  // A kill is a link by itself.
  const isSlain = game.events.some((event) => isKill(event) && event.name === target.name);
  if (hasTold && !isSlain) linkFrom(game, target.owner ?? target.name, centreOf(target.body));
}

function swingWeapon(game: Game, isDownHeld: boolean): void {
  const { player } = game.state;
  const { body, facing } = player;
  const weapon = weaponOf(game);
  const cut = at(weapon.cuts, player.cut);
  const isAloft = game.rules.isAdventure && !player.grounded;
  const swing: Swing = {
    downward: isDownHeld && !player.grounded,
    sides: [facing],
    hitsAll: cut.hitsAll ?? false,
  };
  for (const power of powersOf(game)) power.shapeSwing?.(swing);
  const { downward, sides, hitsAll } = swing;
  const reaches = sides.map((side) =>
    downward ? reachBelow(body, cut.reach) : reachBeside(body, side, cut.reach),
  );
  for (const side of sides)
    game.events.push({
      kind: 'swing',
      weapon: weapon.kind,
      at: centreOf(body),
      side,
      downward,
      cut: player.cut,
    });
  player.cooldown = cut.cooldown;
  player.cut = (player.cut + 1) % weapon.cuts.length;

  const isFair = (it: Target): boolean => !isAloft || !(wasJustHit(player, it) || (it.isFoe && it.isShunned));
  const reached = reaches
    .flatMap((reach) => allIn(reach, body, targetsIn(game, reach), game.blocks))
    .filter((it, index, all) => isFair(it) && all.findIndex(({ name }) => name === it.name) === index);
  const first = reached.find(({ isFoe }) => isFoe) ?? reached[0];
  for (const target of hitsAll ? reached : first ? [first] : []) {
    const side = hitsAll ? sideOf(centreOf(target.body).x - body.center.x) : facing;
    const blow = { strength: statOf(game, 'strength') + (cut.bonus ?? 0), side, force: cut.force };
    if (isAloft && target.isFoe) hitFromAir(game, target, blow);
    else hitWithWeapon(game, target, blow);
  }
  for (const reach of reaches)
    for (const shot of shotsIn(game, padded(reach, PARRY_MARGIN))) shot.hit({ strength: 1, side: facing });
  if (first && (downward || (isAloft && first.isFoe))) rebound(game, first);
}

/** Throws the player up off what they have hit. */
export function rebound({ state: { player }, rules, events }: Game, mark: Mark): void {
  if (rules.isAdventure) {
    lift(player, mark);
    events.push({ kind: 'lift', at: centreOf(mark.body) });
  } else {
    launch(player, { x: player.body.velocity.x, y: -BOUNCE_SPEED });
    refreshAirMoves(player);
  }
}

/** The hostile shots that a strike could knock out of the air. */
function shotsIn(game: Game, box: Box): Target[] {
  const { state, events, content } = game;
  const shots = state.shots.filter(
    (it) => it.isHostile && !it.delay && overlaps(box, boxOfShot(it)) && !content.shots.get(it.kind).isLow,
  );
  return shots.map((shot) => ({
    name: `shot of ${shot.owner ?? ''}`,
    owner: shot.owner,
    body: boxOfShot(shot),
    isFoe: false,
    hit() {
      state.shots = state.shots.filter((other) => other !== shot);
      events.push({ kind: 'fizzle', at: { x: shot.x, y: shot.y } });
      for (const boon of boonsOf(game)) boon.onParry?.(game, shot, statOf(game, 'strength'));
      return true;
    },
  }));
}
