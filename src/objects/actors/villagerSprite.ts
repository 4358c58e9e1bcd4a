import type { Point } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { bubbleOf, isNear } from '../../engine/simulation/chatter';
import { employers } from '../../engine/simulation/errands';
import type { Villager } from '../../engine/state';
import { handOf } from '../../generation/art/creatures/assembly';
import { VILLAGER } from '../../generation/art/creatures/creatures';
import { WANTED } from '../../generation/art/gameplayColours';
import {
  broomPicture,
  cagePicture,
  noticePicture,
  speechPicture,
} from '../../generation/art/pictures/villagePictures';
import type { Figure } from '../../platform/display/backend';
import { Depth } from '../depths';
import { figures, named } from '../figures';
import type { Frame } from '../frame';
import type { Looks } from '../looks';
import { Rank } from '../words/labels';
import type { TickContext } from './actorSprite';
import { CreatureSprite } from './creatureSprite';
import { villagerRigInput } from './rigInputs';

const CAGE: Figure = { key: 'cage', picture: cagePicture };
const BROOM: Figure = { key: 'broom', picture: broomPicture };
const NOTICE: Figure = { key: 'notice', picture: noticePicture };
const speech = named('speech', speechPicture);

/** px by which a bubble rises to clear a cage, and may rise to clear other words. */
const BUBBLE = { lift: 26, reach: 70 };

/** px taken by the sign of an errand, and within which a villager of the Adventure wears a name. */
const NOTICE_HEIGHT = 42;
const NAMED_WITHIN = BLOCK;

export class VillagerSprite extends CreatureSprite<Villager> {
  /** A villager's name is the seed of their looks. */
  constructor(villager: Villager, looks: Looks) {
    super(villager, looks, { seed: villager.name, art: VILLAGER, elite: false });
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
    const hasWork = employers(game).includes(this.actor);
    if (hasWork) drawNotice(frame, head);
    const y = head.y - (isCaged ? BUBBLE.lift : hasWork ? NOTICE_HEIGHT : 0);
    const isNamed = !game.rules.isAdventure || isNear(this.actor, game.state.player, NAMED_WITHIN);
    if (bubble) labels.put(speech(bubble), { x: head.x, y, rank: Rank.Speech, reach: BUBBLE.reach });
    else if (!isCaged && isNamed) labels.add({ x: head.x, y, text: name, rank: Rank.Name });
  }
}

function drawNotice({ sprites, time }: Frame, head: Point): void {
  const place = { x: head.x, y: head.y - NOTICE_HEIGHT / 2 + Math.sin(time / 12) * 2.5, depth: Depth.Held };
  sprites.put(figures.glow(WANTED, 44), place);
  sprites.put(NOTICE, place);
}
