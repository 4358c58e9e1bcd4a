import { overlaps, padded, type Point } from '../../engine/core/geometry';
import type { GameEvent } from '../../engine/events';
import type { Actor } from '../../engine/state';
import type { Frame } from '../frame';
import type { TileView } from '../land/tileView';
import type { Looks } from '../looks';
import type { ActorSprite, TickContext } from './actorSprite';
import { EnemySprite } from './enemySprite';
import { ItemSprite } from './itemSprite';
import { PlayerSprite } from './playerSprite';
import { VillagerSprite } from './villagerSprite';

/** px beyond the view in which an actor's label may still show. */
const MARGIN = 100;

/** A sprite for each actor in a tile that has art. Those that a cut-scene shows may be asleep. */
export class ActorSprites {
  private readonly sprites = new Map<Actor, ActorSprite>();

  constructor(private readonly looks: Looks) {}

  react(event: GameEvent, time: number): void {
    for (const sprite of this.sprites.values()) sprite.react?.(event, time);
  }

  tick(context: TickContext, tiles: readonly TileView[]): void {
    const { sprites, looks } = this;
    const { game } = context;
    const { player, enemies, items, villagers } = game.state;
    const present = new Set<Actor>();
    const cast = <Shown extends Actor>(
      actors: readonly Shown[],
      create: (actor: Shown) => ActorSprite,
    ): void => {
      for (const actor of actors) {
        if (actor.body !== player.body && !tiles.some(({ tile }) => tile.index === actor.tile)) continue;
        if (!sprites.has(actor)) sprites.set(actor, create(actor));
        present.add(actor);
      }
    };

    cast([player], () => new PlayerSprite(game, looks));
    cast(enemies, (enemy) => new EnemySprite(enemy, game, looks));
    cast(items, (item) => new ItemSprite(item, looks));
    cast(villagers, (villager) => new VillagerSprite(villager, looks));
    for (const [actor, sprite] of sprites) {
      sprite.tick?.(context);
      if (!present.has(actor) && !sprite.lingers) sprites.delete(actor);
    }
  }

  draw(frame: Frame): void {
    const inView = padded(frame.view, MARGIN);
    for (const [{ body }, sprite] of this.sprites) {
      sprite.feet = null;
      if (overlaps(body, inView)) sprite.draw(frame);
    }
  }

  feetOf(actor: Actor): Point | null {
    return this.sprites.get(actor)?.feet ?? null;
  }
}
