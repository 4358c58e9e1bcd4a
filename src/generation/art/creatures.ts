import { range } from '../../core/lists';
import { stream } from '../../core/random';
import { bar, edged, fade, fill, moved, oval, polygon, rounded, stroke, union, within } from './brush';
import { brighten, css, mix, oklch, shadeOf, WHITE, type Colour } from './colour';
import { chaser } from './creatures/chaser';
import { coward } from './creatures/coward';
import { flyer } from './creatures/flyer';
import { hero } from './creatures/hero';
import { paintMarkings } from './creatures/markings';
import { POSES, type Pose, type Rig } from './creatures/rig';
import { shooter } from './creatures/shooter';
import { BELLY, CROWN, type Figure, type Species } from './creatures/species';
import { villager } from './creatures/villager';
import { wanderer } from './creatures/wanderer';
import { CREATURE_COLOURS, DANGER, healthColour, INK } from './gameplayColours';
import type { Pen, Picture } from './picture';

export type { Pose } from './creatures/rig';

export type CreatureKind = keyof typeof CREATURE_COLOURS;

export interface Portrait {
  seed: string;
  kind: CreatureKind;
  elite: boolean;
  /** From 0 to 1. */
  health: number;
  pose: Pose;
}

const SPECIES: Readonly<Record<CreatureKind, Species>> = {
  player: hero,
  purple: chaser,
  green: coward,
  yellow: wanderer,
  flyer,
  shooter,
  villager,
};

/** The outline is a band in the colour of health, between two lines of ink. */
const INK_LINE = 1.2;
const HEALTH_BAND = { common: 2.2, elite: 4 };
const ELITE_SCALE = 1.12;

/** How far a creature can reach from its feet, in any pose, unless its species says otherwise. */
const REACH = { front: 33, back: 33, below: 7, alarm: 57 };

const ALARM_POINTS = 9;
const SWEAT = oklch(0.9, 0.07, 225);

/** To the top of horns or ears, with the outline. */
export function creatureHeight(kind: CreatureKind, elite: boolean): number {
  return Math.ceil((SPECIES[kind].height + outlineOf(kind, elite)) * scaleOf(elite));
}

/** It faces right, with (0, 0) on the floor between its feet. The bounds are the same in every pose. */
export function creaturePicture({ seed, kind, elite, health, pose }: Portrait): Picture {
  const scale = scaleOf(elite);
  const species = SPECIES[kind];
  const reach = species.reach ?? REACH;
  const back = Math.ceil(reach.back * scale);
  const top = Math.max(creatureHeight(kind, elite) + 2, Math.ceil(REACH.alarm * scale));
  return {
    bounds: { x: -back, y: -top, width: back + Math.ceil(reach.front * scale), height: top + REACH.below },
    paint(pen) {
      const rig: Rig = POSES[pose];
      const random = stream(seed, 'art', 'creature', kind);
      const skin = mix(brighten(CREATURE_COLOURS[kind], rig.alarm * 0.08), WHITE, rig.flash * 0.88);
      const band = mix(healthColour(health), WHITE, Math.max(rig.alarm, rig.flash));
      const figure = species.figure(random, rig, skin);
      const legs = species.isLegless ? [] : legsOf(figure, rig);
      const parts = [...legs, ...figure.appendages, figure.trunk];
      moved(pen, 0, rig.crouch, () => {
        pen.scale(scale, scale);
        if (rig.alarm > 0) paintAlarm(pen, rig.alarm);
        figure.behind?.(pen);
        paintBody(pen, parts, figure.clothes ?? skin, band, outlineOf(kind, elite));
        within(pen, figure.trunk, () => {
          if (!figure.clothes) paintMarkings(pen, random, figure.half, skin);
          bar(pen, -figure.half, BELLY - 2, figure.half * 2, 2, css(INK, 0.12));
          figure.face(pen);
        });
        figure.before?.(pen);
        if (rig.sweat > 0) paintSweat(pen, figure, rig.sweat);
      });
    },
  };
}

function scaleOf(elite: boolean): number {
  return elite ? ELITE_SCALE : 1;
}

/** A villager is never fought, so its outline leaves no room for a band. */
function outlineOf(kind: CreatureKind, elite: boolean): number {
  if (kind === 'villager') return INK_LINE * 1.5;
  return INK_LINE * 2 + (elite ? HEALTH_BAND.elite : HEALTH_BAND.common);
}

function legsOf(figure: Figure, rig: Rig): Path2D[] {
  return [rig.backFoot, rig.frontFoot].map(({ x, y }, index) =>
    rounded((index * 2 - 1) * figure.half * 0.55 + x - 3, BELLY - 4 + y - rig.crouch, 6, 8, 2.5),
  );
}

/** Every part is stroked before any is filled, so they share one outline. */
function paintBody(pen: Pen, parts: Path2D[], skin: Colour, band: Colour, outline: number): void {
  const whole = union(parts);
  stroke(pen, whole, css(INK), outline * 2);
  stroke(pen, whole, css(band), (outline - INK_LINE) * 2);
  stroke(pen, whole, css(INK), INK_LINE * 2);

  const paint = fade(pen, CROWN, 0, [css(brighten(skin, 0.07)), css(skin), css(shadeOf(skin, 0.1))]);
  for (const part of parts) fill(pen, part, paint);
}

/** A red burst: it changes the silhouette, so the warning does not rest on colour. */
function paintAlarm(pen: Pen, strength: number): void {
  const burst = range(ALARM_POINTS * 2 + 1).map((corner) => {
    const angle = Math.PI * (0.84 + (1.32 * corner) / (ALARM_POINTS * 2));
    const radius = corner % 2 ? 22 + strength * 9 : 22;
    return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius * 1.08 - 24 };
  });
  edged(pen, polygon(burst), css(DANGER), css(INK), 1.2);
}

function paintSweat(pen: Pen, { half }: Figure, strength: number): void {
  const drops = [
    oval(half + 7, CROWN + 2, 2 * strength, 3, 0.6),
    oval(half + 10, CROWN + 11, 1.5 * strength, 2.2, 1.2),
  ];
  edged(pen, union(drops), css(SWEAT), css(INK), 1);
}
