import type Phaser from 'phaser';
import { overlaps, padded } from '../core/geometry';
import type { GameEvent } from '../simulation/events';
import type { Actor } from '../simulation/state';
import type { ActorSprite } from './actorSprite';
import { EnemySprite, PlayerSprite } from './creatureSprite';
import type { Frame } from './frame';
import { ItemSprite } from './itemSprite';
import type { TileView } from './tileView';
import { VillagerSprite } from './villagerSprite';

/** px beyond the view in which an actor's label may still show. */
const MARGIN = 100;

/** A sprite for each actor in a tile that has art. Those that a cut-scene shows may be asleep. */
export class Cast {
  private readonly sprites = new Map<Actor, ActorSprite>();

  constructor(private readonly scene: Phaser.Scene) {}

  react(event: GameEvent, time: number): void {
    if (!('name' in event)) return;
    for (const [{ name }, sprite] of this.sprites) if (name === event.name) sprite.react?.(event, time);
  }

  draw(frame: Frame, tiles: readonly TileView[]): void {
    const { scene, sprites } = this;
    const { state } = frame.game;
    const inView = padded(frame.view, MARGIN);
    const isOnShow = (actor: Actor): boolean => tiles.some(({ tile }) => tile.index === actor.tile);
    const present = new Set<Actor>();
    const show = (actor: Actor, create: () => ActorSprite): void => {
      const sprite = sprites.get(actor) ?? create();
      sprites.set(actor, sprite.setVisible(false));
      present.add(actor);
      if (overlaps(actor.body, inView)) sprite.draw(frame);
    };

    show(state.player, () => new PlayerSprite(scene, state.player));
    for (const enemy of state.enemies.filter(isOnShow)) show(enemy, () => new EnemySprite(scene, enemy));
    for (const item of state.items.filter(isOnShow)) show(item, () => new ItemSprite(scene, item));
    for (const villager of state.villagers.filter(isOnShow))
      show(villager, () => new VillagerSprite(scene, villager));
    for (const [actor, sprite] of sprites) {
      if (present.has(actor)) continue;
      sprite.destroy();
      sprites.delete(actor);
    }
  }

  destroy(): void {
    for (const sprite of this.sprites.values()) sprite.destroy();
  }
}
