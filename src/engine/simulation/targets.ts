import { type Box, boxOf, centreOf, centreOfCell, overlaps, padded } from '../core/geometry';
import { BLOCK, seconds } from '../core/units';
import type { Blow, Game, Target } from '../definitions';
import { launch } from '../physics/movement';
import type { Bomb, Enemy } from '../state';
import type { Loot, Secret } from '../world';
import { earnChainEmbers, EMBERS } from './chain';
import { CRACK_HEALTH, reshape } from './changingBlocks';
import { enemyTypeOf, hitEnemy, isFrozen } from './damage';
import { powersOf } from './stats';
import { awake } from './streaming';

/** px/s at which a blow sends an unlit explosive off. */
const KICK = { x: 480, y: -260 };
const KNOCKED_OVER = { speed: 320, ticks: seconds(0.8) };

/** Everything that a strike, a shot or a blast could hurt now, of what touches a box. */
export function targetsIn(game: Game, box: Box): Target[] {
  const { state, world } = game;
  const targets = state.boss ? game.content.bosses.get(state.boss.kind).targets(game, state.boss) : [];
  const enemies = awake(state, state.enemies).filter(
    ({ body, isHidden }) => !isHidden && overlaps(body, box),
  );
  targets.unshift(...enemies.map((enemy) => enemyTarget(game, enemy)));
  for (const crate of state.crates)
    if (overlaps(boxOf(crate.place), box)) targets.push(crateTarget(game, crate));
  for (const bomb of state.bombs)
    if (!bomb.isLit && overlaps(bomb.body, box)) targets.push(barrelTarget(game, bomb));
  world.secrets.forEach((secret, index) => {
    if ((state.secrets[index] ?? 0) < CRACK_HEALTH) targets.push(...cracksOf(game, secret, index));
  });
  return targets.filter(({ body }) => overlaps(body, box));
}

/** Hurts whatever a moving thing touches, unless it is among those `struck`, and adds it to them. */
export function hitOnce(game: Game, box: Box, struck: string[], blow: Blow): void {
  for (const target of targetsIn(game, box)) {
    if (struck.includes(target.name)) continue;
    struck.push(target.name);
    target.hit(blow);
  }
  knockOverVillagers(game, box);
}

/** Nothing hurts them, and they come down where they stood. */
export function knockOverVillagers({ state }: Game, box: Box): void {
  for (const villager of state.villagers) {
    if (villager.stun > 0 || !villager.grounded || !overlaps(villager.body, box)) continue;
    launch(villager, { x: 0, y: -KNOCKED_OVER.speed }, KNOCKED_OVER.ticks);
    villager.flight = null;
  }
}

/** A blow of the weapon in hand, as its property and the boons make it. Says whether it told. */
export function hitWithWeapon(game: Game, target: Target, plain: Blow): boolean {
  const [powers, blow] = [powersOf(game), { ...plain }];
  for (const power of powers) power.shapeBlow?.(game, target, blow);
  if (!target.hit(blow)) return false;
  for (const power of powers) power.onHit?.(game, target, blow);
  return true;
}

function enemyTarget(game: Game, enemy: Enemy): Target {
  const { name, body } = enemy;
  const isShunned =
    !isFrozen(enemy) && enemyTypeOf(game, enemy).quirk?.repels?.(enemy, game.state.player.body);
  return { name, body, isFoe: true, enemy, isShunned, hit: (blow) => hitEnemy(game, enemy, blow) };
}

/** A blow lights it and sends it off. One that would send a body flying leaves hardly any fuse. */
function barrelTarget({ content, events }: Game, bomb: Bomb): Target {
  const { body } = bomb;
  return {
    name: `barrel ${body.x} ${body.y}`,
    body,
    isFoe: false,
    isShunned: true,
    hit({ side, from, force, isHostile = false }) {
      const isSudden = from === 'everywhere' || force === 'flinging';
      Object.assign(bomb, { isLit: true, isHostile });
      if (isSudden) bomb.burnt = Math.floor(content.explosives.get(bomb.kind).fuse * 0.8);
      if (from === undefined) body.velocity.set(side * KICK.x, KICK.y);
      events.push({ kind: 'ignite', at: centreOf(body) });
      return true;
    },
  };
}

/** px by which a cracked block's face stands out, so that it is in plain sight. */
const FACE_DEPTH = 8;

function crateTarget(game: Game, crate: Loot): Target {
  const { state, events, blocks } = game;
  const body = padded(boxOf(crate.place), -3);
  return {
    name: `crate ${blocks.keyOf(crate.place)}`,
    body,
    isFoe: false,
    hit() {
      // Two blows of one tick can find the same crate.
      if (!state.crates.includes(crate)) return false;
      state.crates = state.crates.filter((other) => other !== crate);
      state.loot.push(crate);
      events.push({ kind: 'smash', at: centreOf(body) });
      earnChainEmbers(game, EMBERS.crate, centreOf(body));
      return true;
    },
  };
}

function cracksOf(game: Game, secret: Secret, index: number): Target[] {
  const { state, events } = game;
  return secret.cracks.map(({ face, ...place }) => {
    const block = boxOf(place);
    return {
      name: `crack ${index}`,
      body: { ...block, x: face > 0 ? block.x + BLOCK : block.x - FACE_DEPTH, width: FACE_DEPTH },
      isFoe: false,
      isShunned: true,
      hit({ strength }) {
        const before = state.secrets[index] ?? 0;
        state.secrets[index] = Math.min(CRACK_HEALTH, before + strength);
        events.push({ kind: 'chip', at: centreOf(block) });
        if (before === CRACK_HEALTH || before + strength < CRACK_HEALTH) return true;
        state.loot.push(...secret.loot);
        reshape(game);
        for (const cell of secret.cells) events.push({ kind: 'secret', at: centreOfCell(cell) });
        return true;
      },
    };
  });
}
