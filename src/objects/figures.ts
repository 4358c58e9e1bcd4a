// Names for the small pictures. Two figures with one key must look the same.
import { type Colour, WHITE } from '../generation/art/colour';
import type { Picture } from '../generation/art/picture';
import * as effects from '../generation/art/pictures/effects';
import {
  beadPicture,
  blazePicture,
  chevronPicture,
  emberPicture,
  flamePicture,
  icePicture,
  lanternPicture,
} from '../generation/art/pictures/firePictures';
import { labelPicture } from '../generation/art/pictures/label';
import * as furnishings from '../generation/art/pictures/propPictures';
import * as shots from '../generation/art/pictures/weaponEffects';
import { zonePicture, type ZoneStyle } from '../generation/art/pictures/zones';
import type { Figure } from '../platform/display/backend';

function keyOf(arg: string | number | boolean | Colour): string {
  return typeof arg === 'object' ? `${arg.lightness} ${arg.chroma} ${arg.hue}` : String(arg);
}

export function named<Args extends (string | number | boolean | Colour)[]>(
  name: string,
  painter: (...args: Args) => Picture,
): (...args: Args) => Figure {
  return (...args) => ({
    key: `${name} ${args.map(keyOf).join()}`,
    picture: () => painter(...args),
  });
}

const glow = named('glow', effects.glowPicture);

export const figures = {
  /** The one picture of a definition's look. `sort` keeps those of one kind's name apart. */
  of: (sort: string, { kind, picture }: { kind: string; picture: Picture }): Figure => ({
    key: `${sort} ${kind}`,
    picture: () => picture,
  }),
  zone: (style: ZoneStyle): Figure => ({ key: `zone ${style.name}`, picture: () => zonePicture(style) }),
  crate: named('crate', furnishings.cratePicture),
  crack: named('crack', furnishings.crackPicture),
  gate: named('gate', furnishings.gatePicture),
  lever: named('lever', furnishings.leverPicture),
  plate: named('plate', furnishings.platePicture),

  blaze: named('blaze', blazePicture),
  lantern: named('lantern', lanternPicture),
  bead: named('bead', beadPicture),
  chevron: named('chevron', chevronPicture),
  ember: named('ember', emberPicture),
  flame: named('flame', flamePicture),
  ice: named('ice', icePicture),
  blast: named('blast', shots.blastPicture),

  streak: named('streak', shots.streakPicture),
  puff: named('puff', effects.puffPicture),
  spark: named('spark', effects.sparkPicture),
  impact: named('impact', effects.impactPicture),
  confetti: named('confetti', effects.confettiPicture),
  rays: named('rays', effects.raysPicture),
  glow,
  /** A glow that is only for show. A warning must never be one. */
  light: (...args: Parameters<typeof glow>): Figure => ({ ...glow(...args), isAmbient: true }),
  ring: named('ring', effects.ringPicture),
  shadow: named('shadow', effects.shadowPicture),

  marker: named('marker', effects.markerPicture),
  healthBar: named('healthBar', effects.healthBarPicture),

  label: (text: string, size: number, colour: Colour = WHITE): Figure => ({
    key: `label ${size} ${keyOf(colour)} ${text}`,
    picture: () => labelPicture(text, { size, colour }),
  }),
};
