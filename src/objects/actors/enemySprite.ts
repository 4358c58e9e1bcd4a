import type Phaser from 'phaser';
import { distance } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { GameEvent } from '../../engine/events';
import type { Enemy } from '../../engine/state';
import { WANTED } from '../../generation/art/gameplayColours';
import { Depth } from '../depths';
import type { Frame } from '../frame';
import type { Looks } from '../looks';
import { Rank } from '../words/labels';
import type { TickContext } from './actorSprite';
import { CreatureSprite } from './creatureSprite';
import { enemyRigInput } from './rigInputs';

/** A seed has so many looks for each kind. One for each enemy would have to be painted in the middle of play. */
const BREEDS = 3;
const RECOIL_TICKS = 9;

export class EnemySprite extends CreatureSprite<Enemy> {
  private readonly isWanted: boolean;

  constructor(scene: Phaser.Scene, enemy: Enemy, { world }: Game, looks: Looks) {
    const { kind, elite, home, name } = enemy;
    super(scene, enemy, looks, {
      seed: `${world.seed} ${home.column % BREEDS}`,
      art: looks.enemies.get(kind),
      elite,
    });
    this.isWanted = world.quests.some(({ enemies }) => enemies?.includes(name));
  }

  override react(event: GameEvent, time: number): void {
    super.react(event, time);
    const isOwnShot =
      event.kind === 'shoot' && event.isHostile && distance(event.at, this.actor.body.center) < BLOCK / 2;
    if (isOwnShot) this.perform('thrust', time, RECOIL_TICKS);
  }

  override tick(context: TickContext): void {
    this.animate(
      context,
      enemyRigInput(this.actor, this.looks.enemies.get(this.actor.kind), context.game.state.player),
    );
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
