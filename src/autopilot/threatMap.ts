// Reads wind-ups: once an attack has begun, its whole path is settled.
import { aimSwoop, drift } from '../content/enemies/flyer';
import { cellAt, centreOf, distance, overlaps, type Box } from '../engine/core/geometry';
import { NO_INPUT } from '../engine/core/input';
import { BLOCK } from '../engine/core/units';
import { move } from '../engine/physics/movement';
import { jawsOf, lunge } from '../engine/simulation/attacks';
import { attackStyleOf } from '../engine/simulation/enemies';
import type { Game } from '../engine/simulation/newGame';
import { boxOfShot, newShot } from '../engine/simulation/projectiles';
import type { Attack, Enemy, Shot } from '../engine/state';
import { willInterrupt } from './melee';
import { ScratchMover } from './scratchMover';

/** px. Attacks further off than this cannot reach the player in time. */
const WATCHED = 8 * BLOCK;

/** Where the attacks under way will bite, tick by tick. */
export class ThreatMap {
  private readonly scratch = new ScratchMover();
  private paths: (Box | null)[][] = [];

  constructor(private readonly game: Game) {}

  get any(): boolean {
    return this.paths.length > 0;
  }

  /** To be called once a tick. */
  watch(): void {
    const { player, enemies, shots } = this.game.state;
    this.paths = shots.filter(({ kind }) => kind === 'spit').map((shot) => this.flightOf(shot));
    for (const enemy of enemies) {
      const { attack, body } = enemy;
      if (!attack || attack.phase === 'recover' || distance(body.center, player.body.center) > WATCHED)
        continue;
      if (!willInterrupt(this.game, enemy)) this.paths.push(this.pathOf(enemy, attack));
    }
  }

  /** Whether the player would be hurt in a box, `ahead` ticks after the coming one. */
  bite(box: Box, ahead: number): boolean {
    if (ahead + 1 < this.game.state.player.safeTicks) return false;
    return this.paths.some((path) => {
      const jaws = path[ahead];
      return jaws && overlaps(jaws, box);
    });
  }

  private pathOf(enemy: Enemy, { phase, ticks }: Attack): (Box | null)[] {
    const { blocks } = this.game;
    const { kind, body, facing, aim } = enemy;
    const style = attackStyleOf(enemy);
    const [waiting, biting] = phase === 'windUp' ? [ticks, style.ticks.strike] : [0, ticks];
    const path = new Array<Box | null>(waiting).fill(null);
    if (kind === 'shooter')
      return [...path, ...this.flightOf(newShot('spit', centreOf(body), facing, enemy.strength))];
    const mover = this.scratch.of(enemy);
    if (kind === 'flyer') {
      if (waiting > 0) aimSwoop(mover.body, aim);
    } else if (waiting > 0) {
      for (let tick = 1; tick < waiting; tick++) move(mover, NO_INPUT, blocks, 0);
      lunge(mover, style.speed);
      move(mover, NO_INPUT, blocks, 0);
    }
    while (path.length < waiting + biting) {
      path.push(jawsOf(mover));
      if (kind === 'flyer') drift(mover.body, blocks);
      else move(mover, NO_INPUT, blocks, 0);
    }
    return path;
  }

  private flightOf({ kind, x, y, velocity, ticks }: Shot): Box[] {
    const path: Box[] = [];
    for (
      let ahead = x + velocity.x;
      path.length < ticks && !this.game.blocks.isSolid(cellAt(ahead), cellAt(y));
      ahead += velocity.x
    ) {
      path.push(boxOfShot({ kind, x: ahead, y }));
    }
    return path;
  }
}
