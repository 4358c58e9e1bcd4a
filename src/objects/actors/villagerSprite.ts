import type Phaser from 'phaser';
import { bubbleOf } from '../../engine/simulation/chatter';
import type { Villager } from '../../engine/state';
import { handOf } from '../../generation/art/creatures/assembly';
import { VILLAGER } from '../../generation/art/creatures/creatures';
import { broomPicture, cagePicture, speechPicture } from '../../generation/art/pictures/villagePictures';
import type { Figure } from '../../platform/display/textureAtlas';
import { Depth } from '../depths';
import { named } from '../figures';
import type { Frame } from '../frame';
import type { Looks } from '../looks';
import { Rank } from '../words/labels';
import type { TickContext } from './actorSprite';
import { CreatureSprite } from './creatureSprite';
import { villagerRigInput } from './rigInputs';

const CAGE: Figure = { key: 'cage', picture: cagePicture };
const BROOM: Figure = { key: 'broom', picture: broomPicture };
const speech = named('speech', speechPicture);

/** px by which a bubble rises to clear a cage, and may rise to clear other words. */
const BUBBLE = { lift: 26, reach: 70 };

export class VillagerSprite extends CreatureSprite<Villager> {
  /** A villager's name is the seed of their looks. */
  constructor(scene: Phaser.Scene, villager: Villager, looks: Looks) {
    super(scene, villager, looks, { seed: villager.name, art: VILLAGER, elite: false });
  }

  override tick(context: TickContext): void {
    this.animate(context, villagerRigInput(this.actor, context.game));
  }

  draw(frame: Frame): void {
    const { game, sprites, labels } = frame;
    const { name, doing } = this.actor;
    const drawn = this.drawBody(frame, { health: 1, depth: Depth.Villager });
    if (!drawn) return;
    const { stance, head } = drawn;
    const isCaged = doing === 'captive';
    if (isCaged) sprites.put(CAGE, { x: stance.x, y: stance.y, depth: Depth.Item });
    if (doing === 'work' && game.state.interlude?.kind !== 'dialogue') {
      const hand = handOf(stance, 1);
      const rotation = -stance.facing * (0.55 + stance.stretch * 6);
      sprites.put(BROOM, { x: stance.x + hand.x, y: stance.y + hand.y - 3, rotation, depth: Depth.Item });
    }

    const bubble = bubbleOf(game, this.actor);
    const y = head.y - (isCaged ? BUBBLE.lift : 0);
    if (bubble) labels.put(speech(bubble), { x: head.x, y, rank: Rank.Speech, reach: BUBBLE.reach });
    else if (!isCaged) labels.add({ ...head, text: name, rank: Rank.Name });
  }
}
