import { at } from '../../engine/core/lists';
import type { Game } from '../../engine/definitions';
import { clockTicks } from '../../engine/simulation/par';
import type { World } from '../../engine/world';
import { kitOf } from '../../generation/art/creatures/creatures';
import type { Kit } from '../../generation/art/creatures/kit';
import { Rig } from '../../generation/art/creatures/rig/rig';
import type { RigInput } from '../../generation/art/creatures/rig/stance';
import { Depth } from '../depths';
import type { Frame } from '../frame';
import { heroArtOf, type Looks } from '../looks';
import { Rank } from '../words/labels';
import { drawPuppet } from './puppet';
import { playerRigInput } from './rigInputs';

/** A trail that is being played again, and how far it has got. */
export interface Ghost {
  leg: string;
  inputs: readonly RigInput[];
  ticks: number;
  /** Made when it is first drawn. `ticks` are those that its rig has played. */
  puppet?: { kit: Kit; rig: Rig; ticks: number };
}

/** Where the player was on each tick of each world. It is kept for a retry, not saved. */
export class Trail {
  private readonly worlds: Record<string, RigInput[]> = {};
  /** The ghost that races this trail. */
  private rival: Ghost | undefined;
  /** Wins come first, the faster the better; then whoever got furthest. */
  private merit = [0, 0, 0];

  /** Menus, talk and camps leave no print, so that a race is only of the running. Nor do the late worlds of Endless. */
  record(game: Game): void {
    const { world, state } = game;
    const { progress, outcome } = state;
    const parts = progress.reduce((sum, done) => sum + done, 0);
    this.merit = outcome === 'won' ? [1, -clockTicks(state), 0] : [0, world.stage, parts];
    if (state.interlude || world.camp || world.stage >= game.content.campaign.length) return;
    (this.worlds[legOf(world)] ??= []).push({ ...playerRigInput(game), sight: undefined });
  }

  /** Its ghost at the moment that another trail has got to, unless it had finished by then. */
  alongside(other: Trail, world: World): Ghost | null {
    const leg = legOf(world);
    const inputs = this.worlds[leg] ?? [];
    const ticks = other.worlds[leg]?.length ?? 0;
    if (world.camp || ticks === 0 || ticks > inputs.length) return null;
    if (other.rival?.leg !== leg) other.rival = { leg, inputs, ticks };
    other.rival.ticks = ticks;
    return other.rival;
  }

  bestWith(other: Trail | undefined): Trail {
    const lead = this.merit
      .map((value, index) => value - (other?.merit[index] ?? -Infinity))
      .find((gap) => gap !== 0);
    return other && (lead ?? 0) < 0 ? other : this;
  }
}

/** Two doors lead to two worlds of one stage. */
function legOf({ stage, biome }: World): string {
  return `${stage} ${biome ?? ''}`;
}

/** A retry keeps its seed and its hero, so the ghost looks as the player does. */
function puppetFor(game: Game, { inputs }: Ghost, looks: Looks): NonNullable<Ghost['puppet']> {
  const kit = kitOf({ seed: game.world.seed, art: heroArtOf(game, looks), elite: false });
  return { kit, rig: new Rig(kit.build, at(inputs, 0)), ticks: 0 };
}

export function drawGhost(frame: Frame, ghost: Ghost, looks: Looks): void {
  const puppet = (ghost.puppet ??= puppetFor(frame.game, ghost, looks));
  const { kit, rig } = puppet;
  while (puppet.ticks < ghost.ticks) rig.tick(at(ghost.inputs, puppet.ticks++));
  if (rig.isGone) return;
  const stance = rig.stance(frame.worldBetween);
  const weapon = looks.weapons.get(frame.game.state.player.weapon.base);
  drawPuppet(frame, kit, stance, { weapon, health: 1, isPale: true, alpha: 0.4, depth: Depth.Shadow });
  frame.labels.add({ x: stance.x, y: stance.y - kit.height - 3, text: 'Ghost', rank: Rank.Ghost });
}
