import { distance, lerp, type Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { DROPS, type RigPart, SCARF_LINKS } from './commonParts';
import { MIENS } from './face';
import { type Kit, SHADES } from './kit';
import { SCARF } from './rig/scarf';
import { pointFrom, type Stance } from './rig/stance';

/** Takes a part, with its place from the creature's point on the floor. It is scaled, then turned. */
export type Put = (part: RigPart, at: Point, turn: number, scaleX: number, scaleY: number) => void;

/** How a creature is faring. */
export interface Vitals {
  /** From 0 to 1. */
  health: number;
  /** White all over, from a blow. */
  isStruck?: boolean;
  /** With a white band: a ghost, or one that cannot be hurt just now. */
  isPale?: boolean;
  /** Without an angle to `rest` at, it is seen only in a strike. `aim` takes the place of the swing's own angle. */
  weapon?: { blade: RigPart; rest?: number; aim?: number };
}

/** The share of its health at which a creature wears a plaster, so that colour alone does not tell it. */
const PATCHED = 0.5;

/** Lays out a kit's parts in a stance, from back to front. */
export function assemble(
  kit: Kit,
  stance: Stance,
  { health, isStruck, isPale, weapon }: Vitals,
  put: Put,
): void {
  const { trunk, facing, mien, gaze, blade, alarm } = stance;
  const { size, anatomy } = kit;
  const [wide, high] = [scaleXOf(stance), scaleYOf(stance)];
  const onTrunk = (part: RigPart, point: Point = trunk): void => put(part, point, trunk.turn, wide, high);
  const shade = isStruck || isPale ? SHADES : Math.floor(health * (SHADES - 0.5));
  const limbs = (layer: (limb: Kit['limbs'][number]) => RigPart): void => {
    for (const it of kit.limbs) {
      const { x, y, turn, side } = it.limb;
      const swung = trunk.turn + stance.sway + facing * side * (turn + stance.flap);
      put(layer(it), pointOn(stance, x * size, y * size), swung, facing * side, 1);
    }
  };
  const foot = (index: number): void => {
    const joint = at(stance.feet, index);
    if (kit.shoe) put(kit.shoe, joint, joint.turn, facing, 1);
  };
  const hand = (index: number): void => kit.hand && put(kit.hand, handOf(stance, index), 0, 1, 1);

  if (alarm > 0.1) put(kit.alarm, trunk, 0, alarm, alarm);
  const gear = (isBehind: boolean): void => {
    for (const { piece, part } of kit.gear) {
      if (piece.isOfWounds && health > PATCHED) continue;
      const wobble = (piece.wobble ?? 0) * Math.sin((stance.x + stance.y) / 5);
      if (!piece.isBehind !== isBehind) put(part, trunk, trunk.turn + wobble, wide, high);
    }
  };

  layScarf(stance, put);
  gear(true);
  foot(1);
  limbs(({ ink }) => ink);
  if (kit.rims.length > 0) onTrunk(at(kit.rims, shade));
  limbs(({ shades }) => at(shades, shade));
  onTrunk(kit.bodies[isStruck ? 'struck' : health <= PATCHED ? 'patched' : 'whole']);
  if (!MIENS[mien].sign) {
    const { across, down } = at(anatomy.face.eyes, 0);
    const roam = Math.max(0.3, 1 - anatomy.face.pupil) * size * 0.85;
    onTrunk(kit.pupils, pointOn(stance, gaze.x * facing * across * roam, gaze.y * down * roam));
  }
  onTrunk(kit.miens[mien]);
  foot(0);
  gear(false);
  if (weapon && (blade > 0 || weapon.rest !== undefined)) {
    const swung = weapon.aim ?? at(stance.hands, 1).turn;
    const drawn = weapon.rest === undefined ? blade : 1;
    put(
      weapon.blade,
      handOf(stance, 1),
      facing * lerp(weapon.rest ?? swung, swung, blade),
      facing * drawn,
      drawn,
    );
  }
  hand(0);
  hand(1);
  if (mien === 'weary') put(DROPS, pointOn(stance, kit.build.half + 9, -kit.build.tall), 0, facing, 1);
}

/** Where the rear hand (0) or the leading one (1) is. */
export function handOf(stance: Stance, index: number): Point {
  const { x, y } = at(stance.hands, index);
  return pointOn(stance, x, y);
}

/** Where a point of the trunk has got to. */
function pointOn(stance: Stance, x: number, y: number): Point {
  return pointFrom(stance.trunk, x * scaleXOf(stance), y * scaleYOf(stance));
}

/** A trunk that is stretched grows narrower. */
function scaleXOf({ facing, stretch }: Stance): number {
  return facing * (1 - stretch * 0.75);
}

function scaleYOf({ stretch }: Stance): number {
  return 1 + stretch;
}

/** It burns from its tip inward. */
function layScarf({ scarf: ends, heat }: Stance, put: Put): void {
  if (ends.length === 0) return;
  for (const layer of ['ink', 'cloth'] as const)
    SCARF_LINKS.forEach((link, index) => {
      const [from, to] = [at(ends, index), at(ends, index + 1)];
      const burns = layer === 'cloth' && heat * SCARF.links > SCARF.links - index - 0.5;
      const length = Math.max(1, distance(from, to) / SCARF.link);
      put(
        link[burns ? 'fire' : layer],
        from,
        Math.atan2(to.y - from.y, to.x - from.x),
        heat > 0 ? length : 1,
        1 + heat * 0.5,
      );
    });
}
