import { at } from '../../engine/core/lists';
import type { Game } from '../../engine/definitions';
import { clockTicks } from '../../engine/simulation/par';
import { HERO, kitOf } from '../../generation/art/creatures/creatures';
import type { Kit } from '../../generation/art/creatures/kit';
import { Rig } from '../../generation/art/creatures/rig/rig';
import type { RigInput } from '../../generation/art/creatures/rig/stance';
import { Depth } from '../depths';
import type { Frame } from '../frame';
import type { Looks } from '../looks';
import { Rank } from '../words/labels';
import { drawPuppet } from './puppet';
import { playerRigInput } from './rigInputs';

/** A trail that is being played again, and how far it has got. */
export interface Ghost {
  kit: Kit;
  rig: Rig;
  stage: number;
  ticks: number;
}

/** Where the player was on each tick of each world. It is kept for a retry, not saved. */
export class Trail {
  private readonly worlds: RigInput[][] = [];
  private seed = '';
  /** The ghost that races this trail. */
  private rival: Ghost | undefined;
  /** Wins come first, the faster the better; then whoever got furthest. */
  private merit = [0, 0, 0];

  /** Ticks spent in menus and talk leave no print, so that a race is only of the running. */
  record(game: Game): void {
    const { world, state } = game;
    const { progress, outcome } = state;
    const parts = progress.reduce((sum, done) => sum + done, 0);
    this.merit = outcome === 'won' ? [1, -clockTicks(state), 0] : [0, world.stage, parts];
    if (state.interlude) return;
    this.seed = world.seed;
    (this.worlds[world.stage] ??= []).push({ ...playerRigInput(game), sight: undefined });
  }

  /** Its ghost at the moment that another trail has got to, unless it had finished by then. */
  alongside(other: Trail, stage: number): Ghost | null {
    const inputs = this.worlds[stage] ?? [];
    const ticks = other.worlds[stage]?.length ?? 0;
    if (ticks === 0 || ticks > inputs.length) return null;
    if (other.rival?.stage !== stage) {
      const kit = kitOf({ seed: this.seed, art: HERO, elite: false });
      other.rival = { kit, rig: new Rig(kit.build, at(inputs, 0)), stage, ticks: 0 };
    }
    const ghost = other.rival;
    while (ghost.ticks < ticks) ghost.rig.tick(at(inputs, ghost.ticks++));
    return ghost;
  }

  bestWith(other: Trail | undefined): Trail {
    const lead = this.merit
      .map((value, index) => value - (other?.merit[index] ?? -Infinity))
      .find((gap) => gap !== 0);
    return other && (lead ?? 0) < 0 ? other : this;
  }
}

export function drawGhost(frame: Frame, { kit, rig }: Ghost, looks: Looks): void {
  if (rig.isGone) return;
  const stance = rig.stance(frame.game.state.interlude ? 1 : frame.between);
  const weapon = looks.weapons.get(frame.game.state.player.weapon.base);
  drawPuppet(frame, kit, stance, { weapon, health: 1, isPale: true, alpha: 0.4, depth: Depth.Shadow });
  frame.labels.add({ x: stance.x, y: stance.y - kit.height - 3, text: 'Ghost', rank: Rank.Ghost });
}
