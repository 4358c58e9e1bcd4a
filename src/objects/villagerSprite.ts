import { clamp } from '../core/geometry';
import type { Figure } from '../display/sheet';
import { place } from '../display/stickers';
import { creatureHeight, creaturePicture, type Pose } from '../generation/art/creatures';
import { broomPicture, cagePicture, speechPicture } from '../generation/art/village';
import { interactionAt } from '../simulation/adventure/interactions';
import { bubbleOf } from '../simulation/villagers/chatter';
import type { Villager } from '../simulation/villagers/villager';
import { ActorSprite } from './actorSprite';
import { drawShadow } from './creatureSprite';
import { Depth } from './depths';
import { feetIn, type Frame } from './frame';
import { movingPose } from './poses';

const CAGE: Figure = { key: 'cage', picture: cagePicture };
const BROOM: Figure = { key: 'broom', picture: broomPicture };

/** px by which a bubble rises to clear a cage, or the prompt to talk. */
const BUBBLE_LIFT = 30;

export class VillagerSprite extends ActorSprite<Villager> {
  draw(frame: Frame): void {
    const { game, sheet, stickers, labels, view } = frame;
    const { name, body, facing, doing, index } = this.actor;
    const { interlude } = game.state;
    // Each moves in their own time.
    const time = frame.time + index * 47;
    const feet = feetIn(frame, body);
    const bubble = bubbleOf(game, this.actor);
    const isSpeaking =
      interlude?.kind === 'dialogue' &&
      interlude.villager === index &&
      interlude.typed < interlude.speech.text.length;
    const isLively = isSpeaking || (!!bubble && doing !== 'cower');
    const isSweeping = doing === 'work' && interlude?.kind !== 'dialogue';
    const sweep = isSweeping ? Math.sin(time / 7) : 0;
    const stretch = doing === 'cower' ? -0.2 : isLively ? Math.sin(time / 3.5) * 0.05 : 0;
    const hop = doing === 'beckon' || doing === 'point' ? Math.abs(Math.sin(time / 8)) * 10 : 0;
    const tremble = doing === 'cower' ? Math.sin(time * 1.7) : 0;

    const pose = interlude ? 'idle' : doing === 'cower' ? 'blink' : movingPose(this.actor, time);
    sheet.dress(this, villagerFigure(name, pose));
    const shape = {
      scaleX: facing * (1 - stretch * 0.7),
      scaleY: 1 + stretch,
      rotation: facing * sweep * 0.06,
    };
    place(this, { x: feet.x + tremble, y: feet.y - hop, ...shape, depth: Depth.Villager }, sheet.scale);
    drawShadow(frame, feet);
    if (doing === 'captive') stickers.put(CAGE, { ...feet, depth: Depth.Item });
    if (isSweeping)
      stickers.put(BROOM, {
        x: feet.x + facing * 13,
        y: feet.y - 18,
        rotation: -facing * (0.4 + sweep * 0.35),
        depth: Depth.Item,
      });

    const top = feet.y - creatureHeight('villager', false) - 4;
    const isPrompted = interactionAt(game)?.box === body;
    if (bubble) {
      const figure = { key: `speech ${bubble}`, picture: () => speechPicture(bubble) };
      const half = figure.picture().bounds.width / 2;
      const isInView = feet.x > view.x && feet.x < view.x + view.width;
      const x = isInView ? clamp(feet.x, view.x + half, view.x + view.width - half) : feet.x;
      stickers.put(figure, {
        x,
        y: top - (isPrompted || doing === 'captive' ? BUBBLE_LIFT : 0),
        depth: Depth.Label,
      });
    } else if (doing !== 'captive') {
      labels.add({ x: feet.x, y: top, text: name, size: 10, rank: 0 });
    }
  }
}

/** A villager's name is the seed of their looks. */
export function villagerFigure(name: string, pose: Pose): Figure {
  return {
    key: `villager ${name} ${pose}`,
    picture: () => creaturePicture({ kind: 'villager', seed: name, elite: false, health: 1, pose }),
  };
}
