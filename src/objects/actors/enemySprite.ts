import type Phaser from 'phaser';
import { distance } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/simulation/newGame';
import type { Enemy } from '../../engine/state';
import { WANTED } from '../../generation/art/gameplayColours';
import { Depth, type Frame } from '../frame';
import { Rank } from '../words/labels';
import type { TickContext } from './actorSprite';
import { CreatureSprite } from './creatureSprite';
import { enemyRigInput } from './rigInputs';

/** A seed has so many looks for each kind. One for each enemy would have to be painted in the middle of play. */
const BREEDS = 3;
const RECOIL_TICKS = 9;

export class EnemySprite extends CreatureSprite<Enemy> {
  private readonly isWanted: boolean;

  constructor(scene: Phaser.Scene, enemy: Enemy, { world }: Game) {
    const { kind, elite, home, name } = enemy;
    super(scene, enemy, { seed: `${world.seed} ${home.column % BREEDS}`, kind, elite });
    this.isWanted = world.quests.some((quest) => quest.kind === 'defeat' && quest.enemies.includes(name));
  }

  override react(event: GameEvent, time: number): void {
    super.react(event, time);
    const isOwnShot = event.kind === 'spit' && distance(event.at, this.actor.body.center) < BLOCK / 2;
    if (isOwnShot) this.perform('thrust', time, RECOIL_TICKS);
  }

  override tick(context: TickContext): void {
    this.animate(context, enemyRigInput(this.actor, context.game.state.player));
  }

  draw(frame: Frame): void {
    const { name, hp, health, prize } = this.actor;
    const drawn = this.drawBody(frame, { health: hp / health, depth: Depth.Enemy });
    if (!drawn) return;
    const { stance, head } = drawn;
    if (prize) this.drawLoad(frame, stance, head, prize.kind);
    if (hp < health) this.drawPips(frame, head, hp, health);
    const style = this.isWanted ? { colour: WANTED, rank: Rank.Wanted } : { rank: Rank.Name };
    frame.labels.add({ ...head, text: name, ...style });
  }
}
