import type { Game } from '../../engine/definitions';
import { destinationOf } from '../../engine/simulation/items';
import type { Item } from '../../engine/state';
import { WHITE } from '../../generation/art/colour';
import { WANTED } from '../../generation/art/gameplayColours';
import type { Figure } from '../../platform/display/backend';
import { Depth } from '../depths';
import { figures } from '../figures';
import { feetIn, type Frame } from '../frame';
import type { Looks } from '../looks';
import { Rank } from '../words/labels';
import { ActorSprite } from './actorSprite';

/** px from the floor to an item's middle, and how far it bobs. */
const HOVER = { height: 18, bob: 2.5 };

export class ItemSprite extends ActorSprite<Item> {
  private readonly figure: Figure;

  constructor(item: Item, looks: Looks) {
    super(item);
    this.figure = figures.of('item', looks.items.get(item.kind));
  }

  draw(frame: Frame): void {
    const item = this.actor;
    const { x, y: floor } = feetIn(frame, item.body);
    const y = floor - HOVER.height + Math.sin(frame.time / 16 + item.home.column) * HOVER.bob;
    const rotation = item.body.blocked.down ? 0 : (item.body.velocity.x / 2000) * Math.sin(frame.time / 3);
    frame.sprites.put(this.figure, { x, y, rotation, depth: Depth.Item });

    const isWanted = destinationOf(frame.game, item) !== undefined;
    frame.sprites.put(figures.glow(WHITE, 34), { x, y, alpha: 0.6, depth: Depth.Shadow });
    const text = `${item.name}\n${bonusOf(frame.game, item)}`.trim();
    frame.labels.add({
      x,
      y: floor - 38,
      text,
      colour: isWanted ? WANTED : WHITE,
      rank: isWanted ? Rank.Wanted : Rank.Thing,
    });
  }
}

/** As in "+2 strength". A parcel has none. */
export function bonusOf({ content }: Game, { kind, bonus }: Item): string {
  return bonus > 0 ? `+${bonus} ${content.items.get(kind).stat}` : '';
}
