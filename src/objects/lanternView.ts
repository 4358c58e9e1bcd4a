import {
  boxAround,
  boxOf,
  centreOf,
  distance,
  distanceToBox,
  lerp,
  overlaps,
  padded,
  placeAt,
  type Point,
  sideOf,
} from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { GameEvent } from '../engine/events';
import { AIR_REACH, lanternMark, wasJustHit } from '../engine/physics/airStrike';
import type { Lantern } from '../engine/world';
import { WHITE } from '../generation/art/colour';
import { EMBER, ENERGY } from '../generation/art/gameplayColours';
import { Depth } from './depths';
import { figures } from './figures';
import type { Frame } from './frame';

/** px that a lit lantern lights, from a picture of half that size, and ticks in which that light spreads and a struck one swings. */
const LIGHT = { radius: 135, ticks: 14 };
const SWING_TICKS = 45;
/** px between the beads of a garland, and by which it sags. */
const GARLAND = { pitch: 26, sag: 26 };
/** px from the player within which the lantern that a strike would turn to is ringed. */
const RINGED = AIR_REACH + BLOCK;

/** The high lines: lanterns, and the garlands that lead the eye from each to the next. */
export class LanternView {
  private readonly struck = new Map<string, { time: number; wasDark: boolean }>();

  react({ kind, at }: GameEvent, time: number): void {
    const { name } = lanternMark(placeAt(at));
    if (kind === 'light' || (kind === 'lift' && this.struck.get(name)?.time !== time))
      this.struck.set(name, { time, wasDark: kind === 'light' });
  }

  draw(frame: Frame): void {
    const { game, view } = frame;
    const isLit = (lantern: Lantern): boolean => game.state.lit.includes(lanternMark(lantern).name);
    const seen = padded(view, LIGHT.radius);

    for (const { lanterns } of game.world.highLines)
      lanterns.forEach((lantern, index) => {
        const before = lanterns[index - 1];
        const [from, to] = [centreOf(boxOf(before ?? lantern)), centreOf(boxOf(lantern))];
        if (!overlaps(boxAround([from, to]), seen)) return;
        if (before) drawGarland(frame, from, to, lantern.needsDash, isLit(before) && isLit(lantern));
        if (overlaps(boxOf(lantern), seen)) this.drawLantern(frame, lantern, isLit(lantern));
      });
  }

  private drawLantern({ game, sprites, time }: Frame, lantern: Lantern, isLit: boolean): void {
    const { player } = game.state;
    const mark = lanternMark(lantern);
    const { x, y: middle } = centreOf(mark.body);
    const y = middle + Math.sin(time / 26 + lantern.column) * 2;
    const blow = this.struck.get(mark.name);
    const since = blow ? Math.max(0, time - blow.time) : Infinity;
    const swing = Math.max(0, 1 - since / SWING_TICKS) ** 2;

    const spread = blow?.wasDark ? Math.min(1, 0.3 + since / LIGHT.ticks) : 1;
    if (isLit) sprites.put(figures.light(EMBER, LIGHT.radius), { x, y, scaleX: spread, depth: Depth.Prop });
    else sprites.put(figures.light(EMBER, 36), { x, y, alpha: 0.55, depth: Depth.Prop });
    const rotation = swing > 0 ? -Math.sin(since * 0.35 + 0.6) * swing * 0.8 : 0;
    sprites.put(figures.lantern(isLit), { x, y, rotation, scaleX: 1 + swing ** 3 * 0.35, depth: Depth.Item });

    const gap = distanceToBox(player.body.center, mark.body);
    if (player.grounded || gap > RINGED || wasJustHit(player, mark)) return;
    const nearness = Math.min(1, (RINGED - gap) / BLOCK);
    sprites.put(figures.ring(WHITE), {
      x,
      y,
      scaleX: 1.3 - nearness * 0.45,
      alpha: nearness * 0.8,
      depth: Depth.Prop,
    });
  }
}

/** One that needs a dash has arrows in its middle, in the dash's colour. */
function drawGarland(
  { sprites, time }: Frame,
  from: Point,
  to: Point,
  needsDash: boolean,
  isLit: boolean,
): void {
  const beads = Math.round(distance(from, to) / GARLAND.pitch);
  for (let bead = 1; bead < beads; bead++) {
    const share = bead / beads;
    const sag = 4 * share * (1 - share) * (needsDash ? -GARLAND.sag : GARLAND.sag);
    const place = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) + sag, depth: Depth.Prop };
    const isArrow = needsDash && Math.abs(bead - beads / 2) < 2.1;
    if (isArrow)
      sprites.put(figures.chevron(ENERGY), {
        ...place,
        scaleX: sideOf(to.x - from.x),
        alpha: 0.8 + 0.2 * Math.sin(time / 6 - bead),
      });
    else sprites.put(figures.bead(isLit), place);
  }
}
