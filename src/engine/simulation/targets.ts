import { boxOf, centreOf, overlaps, padded, type Box, type Side } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { Game, Target } from '../definitions';
import type { Loot, Secret } from '../world';
import { CRACK_HEALTH, reshape } from './changingBlocks';
import { woundEnemy } from './damage';
import { damageFrom } from './stats';
import { awake } from './streaming';

/** Everything that a strike, a shot or a blast could hurt now. */
export function targetsOf(game: Game): Target[] {
  const { state } = game;
  const enemies = awake(state, state.enemies).map((enemy): Target => ({
    name: enemy.name,
    body: enemy.body,
    isFoe: true,
    enemy,
    hit: (strength, side) => woundEnemy(game, enemy, damageFrom(strength, enemy.defence), side),
  }));
  const boss = state.boss ? game.content.bosses.get(state.boss.kind).targets(game, state.boss) : [];
  return [...enemies, ...boss, ...breakablesOf(game)];
}

/** Hurts whatever a moving thing touches, unless it is among those `struck`, and adds it to them. */
export function hitOnce(game: Game, box: Box, struck: string[], strength: number, side: Side): void {
  for (const target of targetsOf(game)) {
    if (struck.includes(target.name) || !overlaps(box, target.body)) continue;
    struck.push(target.name);
    target.hit(strength, side);
  }
}

/** px by which a cracked block's face stands out, so that it is in plain sight. */
const FACE_DEPTH = 8;

function breakablesOf(game: Game): Target[] {
  const { state, world } = game;
  const cracks = world.secrets.flatMap((secret, index) =>
    (state.secrets[index] ?? 0) < CRACK_HEALTH ? cracksOf(game, secret, index) : [],
  );
  return [...state.crates.map((crate) => crateTarget(game, crate)), ...cracks];
}

function crateTarget({ state, events, blocks }: Game, crate: Loot): Target {
  const body = padded(boxOf(crate.place), -3);
  return {
    name: `crate ${blocks.keyOf(crate.place)}`,
    body,
    isFoe: false,
    hit() {
      state.crates = state.crates.filter((other) => other !== crate);
      state.loot.push(crate);
      events.push({ kind: 'smash', at: centreOf(body) });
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
      hit(strength) {
        const before = state.secrets[index] ?? 0;
        state.secrets[index] = Math.min(CRACK_HEALTH, before + strength);
        events.push({ kind: 'chip', at: centreOf(block) });
        if (before === CRACK_HEALTH || before + strength < CRACK_HEALTH) return;
        state.loot.push(...secret.loot);
        reshape(game);
        for (const cell of secret.cells) events.push({ kind: 'secret', at: centreOf(boxOf(cell)) });
      },
    };
  });
}
