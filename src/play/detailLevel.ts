import { clamp } from '../engine/core/geometry';
import { at } from '../engine/core/lists';
import { TICKS_PER_SECOND } from '../engine/core/units';
import { type Detail, FULL_DETAIL } from '../objects/frame';

/** From the most to the least. */
export const DETAILS: readonly Detail[] = [
  FULL_DETAIL,
  { weather: false, foreground: false, allParticles: false, lights: true },
  { weather: false, foreground: false, allParticles: false, lights: false },
];

/** Frames that are judged together, and the share of them that may come late. */
const SPELL = { frames: 60, late: 0.25 };

/** A frame is late once it takes so many times as long as the screen's own. */
const LATENESS = 1.4;

/** ms that the screen's own frame is taken to last. A phone that saves power shows 30 a second, however little they hold. */
const SCREEN_TIME = { least: 1000 / TICKS_PER_SECOND, most: 1000 / 30 };

/** Spells without a late frame after which more is tried again. It doubles each time, so that detail does not flicker. */
const FIRST_WAIT = 5;

/** Sheds detail while frames run late, so that the game need not slow down. It never changes play. */
export class DetailLevel {
  /** Steps down from the full detail. */
  private shed = 0;
  private screenTime = SCREEN_TIME.most;
  private readonly intervals: number[] = [];
  private calmSpells = 0;
  private wait = FIRST_WAIT;

  /** To be told the interval of each frame of play, in ms. */
  after(interval: number): Detail {
    if (this.intervals.push(interval) === SPELL.frames) this.judge(this.intervals.splice(0));
    return at(DETAILS, this.shed);
  }

  private judge(intervals: number[]): void {
    // The quickest tenth, as a browser may report a frame or two too early.
    const quick = at(
      intervals.sort((one, other) => one - other),
      SPELL.frames / 10,
    );
    const isAllShed = this.shed === DETAILS.length - 1;
    // If no frame is quick even with all shed, it is the screen that has slowed.
    this.screenTime = clamp(quick, SCREEN_TIME.least, isAllShed ? SCREEN_TIME.most : this.screenTime);
    const late = intervals.filter((it) => it > this.screenTime * LATENESS).length;
    this.calmSpells = late > 0 ? 0 : this.calmSpells + 1;
    if (late > SPELL.frames * SPELL.late) {
      if (!isAllShed) this.shed++;
    } else if (this.shed > 0 && this.calmSpells >= this.wait) {
      this.shed--;
      this.calmSpells = 0;
      this.wait *= 2;
    }
  }
}
