import { stream } from '../../../engine/core/random';
import { moved } from '../brush';
import { type Colour, oklch } from '../colour';
import { HERO_COLOUR } from '../gameplayColours';
import type { Picture } from '../picture';
import type { AnatomyMaker } from './anatomy';
import { assemble } from './assembly';
import { hero } from './heroAnatomy';
import { type Kit, kitFor } from './kit';
import type { Act } from './rig/acts';
import { Rig } from './rig/rig';
import type { RigInput } from './rig/stance';
import { villager } from './villagerAnatomy';

/** How one kind of creature is drawn. Its kind salts the seed of each one's looks. */
export interface CreatureArt {
  kind: string;
  colour: Colour;
  anatomy: AnatomyMaker;
  /** px from its feet at rest, where it reaches further than most. */
  reach?: Partial<typeof REACH>;
  /** For a giant: the kind whose face and markings it has, and the px from the floor to the top of its trunk. */
  giant?: { of: string; height: number };
}

export const HERO: CreatureArt = { kind: 'player', colour: HERO_COLOUR, anatomy: hero, reach: { back: 53 } };

export const VILLAGER: CreatureArt = { kind: 'villager', colour: oklch(0.86, 0.06, 70), anatomy: villager };

/** A still is the rig after some ticks of one act, at a steady speed in px a tick. */
const STILLS = {
  idle: ['none', 0, 0],
  run: ['none', 6, 0],
  jump: ['none', 4, -8],
  fall: ['none', 2, 9],
  windUp: ['windUp', 0, 0],
  strike: ['lunge', 0, 0],
  hurt: ['hurt', 0, 0],
  tired: ['tired', 0, 0],
  cheer: ['cheer', 0, 0],
} satisfies Record<string, [Act, number, number]>;
const STILL_TICKS = 29;

export type Pose = keyof typeof STILLS;

export interface Portrait {
  seed: string;
  art: CreatureArt;
  elite: boolean;
  isSmall?: boolean;
  /** From 0 to 1. */
  health: number;
  pose: Pose;
}

/** px that a creature reaches from its feet, at rest. */
const REACH = { front: 33, back: 33, up: 57, down: 7 };

export type Likeness = Omit<Portrait, 'health' | 'pose'>;

export function kitOf({ seed, art, elite, isSmall }: Likeness): Kit {
  const stature = art.giant?.height ?? (elite ? 'elite' : isSmall ? 'small' : 'common');
  const anatomy = art.anatomy(stream(seed, 'art', 'creature', art.giant?.of ?? art.kind), art.colour);
  return kitFor(JSON.stringify([seed, art.kind, stature]), anatomy, art.colour, stature);
}

/** A creature in one picture. It faces right, with (0, 0) on the floor. The bounds are the same in every pose. */
export function creaturePicture(portrait: Portrait): Picture {
  const kit = kitOf(portrait);
  const { front, back, up, down } = { ...REACH, ...portrait.art.reach };
  const [left, top] = [Math.ceil(back * kit.size), Math.ceil(up * kit.size)];
  const [act, across, fall] = STILLS[portrait.pose];
  const footing = fall === 0 ? 'ground' : 'air';
  const input = (tick: number): RigInput => ({ x: tick * across, y: tick * fall, facing: 1, footing, act });
  return {
    bounds: { x: -left, y: -top, width: left + Math.ceil(front * kit.size), height: top + down },
    paint(pen) {
      const rig = new Rig(kit.build, input(0));
      for (let tick = 1; tick <= STILL_TICKS; tick++) rig.tick(input(tick));
      assemble(kit, rig.stance(), portrait, (part, { x, y }, turn, scaleX, scaleY) =>
        moved(pen, x, y, () => {
          pen.rotate(turn);
          pen.scale(scaleX, scaleY);
          part.picture().paint(pen);
        }),
      );
    },
  };
}
