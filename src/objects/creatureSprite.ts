import { cellAt, type Point } from '../core/geometry';
import { BLOCK } from '../core/units';
import { place } from '../display/stickers';

import { creatureHeight, type Portrait } from '../generation/art/creatures';
import { WANTED } from '../generation/art/gameplayColours';
import { RUN_SPEED } from '../physics/tuning';
import { abilityOf, healthOf } from '../simulation/abilities';
import type { GameEvent } from '../simulation/events';
import type { Enemy, Player } from '../simulation/state';
import { ActorSprite } from './actorSprite';
import { drawTrappings } from './adventure/weapons';
import { Depth } from './depths';
import { figures } from './figures';
import { feetIn, type Frame } from './frame';
import { enemyPose, playerPose } from './poses';

/** How much taller each event makes a creature for a moment. Below 0 it is squashed. */
const STRETCH: Partial<Record<GameEvent['kind'], number>> = {
  jump: 0.24,
  wallJump: 0.2,
  spring: 0.4,
  land: -0.26,
  hit: -0.2,
};
const STRETCH_DECAY = 0.8;
/** Radians of lean at a full run in the air. */
const LEAN = 0.12;
/** px above the floor at which a shadow has faded away. */
const SHADOW_REACH = 3 * BLOCK;

abstract class CreatureSprite<Creature extends Player | Enemy> extends ActorSprite<Creature> {
  private stretch = 0;
  private stretchedAt = 0;

  override react({ kind }: GameEvent, time: number): void {
    const stretch = STRETCH[kind];
    if (stretch) [this.stretch, this.stretchedAt] = [stretch, time];
  }

  /** Draws the body and its shadow, and gives the point above its head. */
  protected drawBody(frame: Frame, portrait: Omit<Portrait, 'seed'>, depth: number, alpha = 1): Point {
    const { body, facing, grounded, sliding } = this.actor;
    const feet = feetIn(frame, body);
    const fading = this.stretch * STRETCH_DECAY ** Math.max(0, frame.time - this.stretchedAt);
    const stretch = Math.abs(fading) < 0.01 ? 0 : fading;
    const tremble = portrait.pose === 'windUp' ? Math.sin(frame.time * 2.4) * 1.5 : 0;
    const rotation =
      portrait.kind === 'flyer' && portrait.pose === 'strike'
        ? Math.atan2(body.velocity.y * facing, Math.abs(body.velocity.x))
        : grounded || sliding
          ? 0
          : (LEAN * body.velocity.x) / RUN_SPEED;

    frame.sheet.dress(this, figures.creature({ ...portrait, seed: frame.game.world.seed }));
    const shape = { scaleX: facing * (1 - stretch * 0.7), scaleY: 1 + stretch };
    place(this, { x: feet.x + tremble, y: feet.y, ...shape, rotation, depth, alpha }, frame.sheet.scale);
    drawShadow(frame, feet);
    return { x: feet.x, y: feet.y - creatureHeight(portrait.kind, portrait.elite) - 4 };
  }
}

export class PlayerSprite extends CreatureSprite<Player> {
  draw(frame: Frame): void {
    const player = this.actor;
    if (player.dead) return;
    const health = healthOf(player) / abilityOf(player, 'health');
    // A slow pulse, not a flicker, shows that a hurt player is safe.
    const alpha =
      player.safeTicks > 0 && player.wounds > 0 ? 0.75 + 0.25 * Math.cos(player.safeTicks / 3.2) : 1;
    const pose = playerPose(player, frame.time);
    const head = this.drawBody(frame, { kind: 'player', elite: false, health, pose }, Depth.Player, alpha);

    drawTrappings(frame, player, feetIn(frame, player.body));
    if (player.held) {
      frame.stickers.put(figures.item(player.held.kind), { x: head.x, y: head.y - 8, depth: Depth.Held });
    } else if (player.sheltered) {
      frame.labels.add({ ...head, text: player.name, size: 12, rank: 3 });
    }
  }
}

export class EnemySprite extends CreatureSprite<Enemy> {
  draw(frame: Frame): void {
    const enemy = this.actor;
    const { kind, elite, name, hp, health } = enemy;
    const head = this.drawBody(
      frame,
      { kind, elite, health: hp / health, pose: enemyPose(enemy, frame.time) },
      Depth.Enemy,
    );
    if (enemy.prize) {
      frame.stickers.put(figures.item(enemy.prize.kind), { x: head.x, y: head.y - 8, depth: Depth.Held });
      head.y -= 24;
    }
    if (hp < health) {
      frame.stickers.put(figures.healthBar(hp, health), { x: head.x, y: head.y - 3, depth: Depth.Label });
      head.y -= 10;
    }
    const isWanted = frame.game.world.quests.some(
      (quest) => quest.kind === 'defeat' && quest.enemies.includes(name),
    );
    frame.labels.add(
      isWanted
        ? { ...head, text: name, size: 12, colour: WANTED, rank: 2 }
        : { ...head, text: name, size: 10, rank: 0 },
    );
  }
}

export function drawShadow({ game: { blocks }, stickers }: Frame, feet: Point): void {
  for (let row = cellAt(feet.y + BLOCK - 1); row * BLOCK < feet.y + SHADOW_REACH; row++) {
    if (!blocks.isFloor(cellAt(feet.x), row)) continue;
    const nearness = 1 - (row * BLOCK - feet.y) / SHADOW_REACH;
    stickers.put(figures.shadow(), {
      x: feet.x,
      y: row * BLOCK + 2,
      scaleX: 0.5 + nearness / 2,
      alpha: nearness,
      depth: Depth.Shadow,
    });
    return;
  }
}
