// Names for the small pictures. Two figures with one key must look the same.
import type { Figure } from '../display/sheet';
import { css, WHITE, type Colour } from '../generation/art/colour';
import { creaturePicture, type Portrait } from '../generation/art/creatures';
import { crumblingPicture, springPicture } from '../generation/art/devices';
import * as effects from '../generation/art/effects';
import * as furnishings from '../generation/art/furnishings';
import { labelPicture } from '../generation/art/label';
import type { Look } from '../generation/art/look';
import { lootPicture } from '../generation/art/loot';
import type { Picture } from '../generation/art/picture';
import * as shots from '../generation/art/shots';
import { itemPicture, zonePicture } from '../generation/art/things';

/** Shades that an outline goes through as health falls. */
const HEALTH_SHADES = 5;

export function named<Args extends (string | number | boolean | Colour)[]>(
  name: string,
  painter: (...args: Args) => Picture,
): (...args: Args) => Figure {
  return (...args) => ({
    key: `${name} ${args.map((arg) => (typeof arg === 'object' ? css(arg) : arg)).join()}`,
    picture: () => painter(...args),
  });
}

export const figures = {
  item: named('item', itemPicture),
  zone: named('zone', zonePicture),
  spring: named('spring', springPicture),
  loot: named('loot', lootPicture),
  crate: named('crate', furnishings.cratePicture),
  crack: named('crack', furnishings.crackPicture),
  gate: named('gate', furnishings.gatePicture),
  lever: named('lever', furnishings.leverPicture),
  plate: named('plate', furnishings.platePicture),
  vault: named('vault', furnishings.vaultPicture),
  shot: named('shot', shots.shotPicture),
  blast: named('blast', shots.blastPicture),
  bubble: named('bubble', shots.bubblePicture),
  streak: named('streak', shots.streakPicture),
  puff: named('puff', effects.puffPicture),
  spark: named('spark', effects.sparkPicture),
  glow: named('glow', effects.glowPicture),
  ring: named('ring', effects.ringPicture),
  shadow: named('shadow', effects.shadowPicture),
  slash: named('slash', effects.slashPicture),
  marker: named('marker', effects.markerPicture),
  healthBar: named('healthBar', effects.healthBarPicture),

  label: (text: string, size: number, colour: Colour = WHITE): Figure => ({
    key: `label ${size} ${css(colour)} ${text}`,
    picture: () => labelPicture(text, { size, colour }),
  }),

  crumbling: (look: Look): Figure => ({
    key: `crumbling ${look.index}`,
    picture: () => crumblingPicture(look),
  }),

  creature(portrait: Portrait): Figure {
    const shade = Math.min(HEALTH_SHADES - 1, Math.floor(portrait.health * (HEALTH_SHADES - 0.5)));
    return {
      key: `${portrait.kind} ${String(portrait.elite)} ${shade} ${portrait.pose}`,
      picture: () => creaturePicture({ ...portrait, health: shade / (HEALTH_SHADES - 1) }),
    };
  },
};
