import { flyer } from '../../../content/enemies/flyer.look';
import { coward } from '../../../content/enemies/green.look';
import { chaser } from '../../../content/enemies/purple.look';
import { shooter } from '../../../content/enemies/shooter.look';
import { wanderer } from '../../../content/enemies/yellow.look';
import { stream } from '../../../engine/core/random';
import { moved } from '../brush';
import { CREATURE_COLOURS } from '../gameplayColours';
import type { Picture } from '../picture';
import type { AnatomyMaker } from './anatomy';
import { assemble } from './assembly';
import { hero } from './heroAnatomy';
import { kitFor, type Kit } from './kit';
import type { Act } from './rig/acts';
import { Rig } from './rig/rig';
import type { RigInput } from './rig/stance';
import { villager } from './villagerAnatomy';

export type CreatureKind = keyof typeof CREATURE_COLOURS;

const SPECIES: Readonly<Record<CreatureKind, AnatomyMaker>> = {
  player: hero,
  purple: chaser,
  green: coward,
  yellow: wanderer,
  flyer,
  shooter,
  villager,
};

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
  kind: CreatureKind;
  elite: boolean;
  /** From 0 to 1. */
  health: number;
  pose: Pose;
}

/** px that a creature reaches from its feet, at rest. */
const REACH = { front: 33, back: 33, up: 57, down: 7 };
const FAR_REACH: Partial<Record<CreatureKind, Partial<typeof REACH>>> = {
  player: { back: 53 },
  purple: { front: 36, back: 36 },
  green: { up: 60 },
  flyer: { front: 45, back: 45 },
  shooter: { front: 39, back: 39 },
};

export function kitOf({ seed, kind, elite }: Pick<Portrait, 'seed' | 'kind' | 'elite'>): Kit {
  const skin = CREATURE_COLOURS[kind];
  const anatomy = SPECIES[kind](stream(seed, 'art', 'creature', kind), skin);
  return kitFor(JSON.stringify([seed, kind, elite]), anatomy, skin, elite);
}

/** A creature in one picture. It faces right, with (0, 0) on the floor. The bounds are the same in every pose. */
export function creaturePicture(portrait: Portrait): Picture {
  const kit = kitOf(portrait);
  const { front, back, up, down } = { ...REACH, ...FAR_REACH[portrait.kind] };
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
