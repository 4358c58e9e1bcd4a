import { clamp, lerp, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { creaturePicture, HERO, type Pose } from '../../../generation/art/creatures/creatures';
import type { Look } from '../../../generation/art/look';
import { zonePicture, ZONES } from '../../../generation/art/pictures/zones';
import { animate, div, refiller } from '../../../platform/display/elements';
import { pinned } from '../../../ui/portrait';
import { highest, rankOf, valueOf } from '../rules/board';
import { goalOf, outcomeOf, type Round } from '../rules/round';
import { LEDGES, type Land } from './layout';
import { pieceMaker } from './pieces';

const LEAP = { time: 520, height: 70, frames: 12 };
const HOP = { time: 280, height: 22, frames: 6 };
/** px. A plaque is a piece of this side, stretched wide. */
const PLAQUE_SIDE = 26;

/** The player's character, who climbs a ledge for each number on the way to the target. */
export class Climber {
  private readonly body = div('climber');
  private readonly signs = div('signs');
  readonly element = div('climb', this.signs, this.body);
  private readonly showGoal: (shown: { goal: number; perches: Point[] }) => void;
  private readonly showPose: (pose: Pose) => void;
  private perches: Point[] = [];
  private feet: Point | undefined;

  constructor({ seed, palette }: Look) {
    const makePiece = pieceMaker(palette, PLAQUE_SIDE);
    this.showPose = refiller(this.body, (pose: Pose) => [
      pinned(creaturePicture({ seed, art: HERO, elite: false, health: 1, pose })),
    ]);
    this.showGoal = refiller(this.signs, ({ goal, perches }) => {
      const top = topLedge(goal);
      const flag = div('sign', pinned(zonePicture(ZONES.flag)));
      const signs = range(top).map((index) => {
        const value = valueOf(rankOf(goal) - top + index + 1);
        const plaque = Object.assign(makePiece(value), { textContent: String(value) });
        return standing(div('sign', plaque), at(perches, index + 1));
      });
      return [standing(flag, at(perches, top)), ...signs];
    });
  }

  /** Stands on other ledges, without a leap. */
  moveTo({ perches, corner, zoom }: Land, round: Round): void {
    this.perches = perches;
    this.feet = undefined;
    this.element.hidden = perches.length === 0;
    standing(this.element, corner).style.scale = String(zoom);
    this.show(round);
  }

  show(round: Round): void {
    const { perches } = this;
    if (perches.length === 0) return;
    const goal = goalOf(round);
    const ledge = clamp(topLedge(goal) - rankOf(goal) + rankOf(highest(round.board)), 0, topLedge(goal));
    const [from, to] = [this.feet, at(perches, ledge)];
    this.showGoal({ goal, perches });
    this.showPose(outcomeOf(round) === 'lost' ? 'tired' : 'idle');
    if (from === to) return;
    this.feet = to;
    const ahead = perches[ledge + 1] ?? at(perches, ledge - 1);
    standing(this.body, to).style.scale = `${to.x < ahead.x ? 1 : -1} 1`;
    if (from) this.jump(from, to, LEAP);
  }

  /** A hop on the spot. */
  cheer(): void {
    if (this.feet && this.body.getAnimations().length === 0) this.jump(this.feet, this.feet, HOP);
  }

  private jump(from: Point, to: Point, { time, height, frames }: typeof LEAP): void {
    const translate = range(frames + 1).map((frame) => {
      const share = frame / frames;
      const rise = 4 * height * share * (1 - share);
      return `${lerp(from.x, to.x, share)}px ${lerp(from.y, to.y, share) - rise}px`;
    });
    animate(this.body, { translate }, { duration: time });
  }
}

/** A low target needs fewer ledges than there are, as the first is for a 4 at least. */
function topLedge(goal: number): number {
  return Math.min(LEDGES, rankOf(goal) - 1);
}

function standing(element: HTMLElement, { x, y }: Point): HTMLElement {
  element.style.translate = `${x}px ${y}px`;
  return element;
}
