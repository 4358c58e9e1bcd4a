import { at } from '../engine/core/lists';
import { TICKS_PER_SECOND } from '../engine/core/units';
import { Detail } from '../objects/frame';

/** Frames that are judged together, and the share of them that may come late. */
const SPELL = { frames: 60, late: 0.25 };

/** A frame is late once it takes so many times as long as the screen's own, or as a tick if that is longer. */
const LATENESS = 1.4;

/** Spells without a late frame after which more is tried again. It doubles each time, so that detail does not flicker. */
const FIRST_WAIT = 5;

/** Sheds detail while frames run late, so that the game need not slow down. It never changes play. */
export class DetailLevel {
  private level: Detail = Detail.Full;
  /** ms. A phone that saves power shows 30 frames a second, however little they hold. */
  private screenTime = Infinity;
  private readonly intervals: number[] = [];
  private calmSpells = 0;
  private wait = FIRST_WAIT;

  /** To be told the interval of each frame of play, in ms. */
  after(interval: number): Detail {
    if (this.intervals.push(interval) === SPELL.frames) this.judge(this.intervals.splice(0));
    return this.level;
  }

  private judge(intervals: number[]): void {
    // The quickest tenth, as a browser may report a frame or two too early.
    const quick = at(
      intervals.sort((one, other) => one - other),
      SPELL.frames / 10,
    );
    this.screenTime = Math.max(1000 / TICKS_PER_SECOND, Math.min(this.screenTime, quick));
    const late = intervals.filter((it) => it > this.screenTime * LATENESS).length;
    this.calmSpells = late > 0 ? 0 : this.calmSpells + 1;
    if (late > SPELL.frames * SPELL.late) {
      this.level = Math.max(Detail.Least, this.level - 1) as Detail;
    } else if (this.level < Detail.Full && this.calmSpells >= this.wait) {
      this.level = (this.level + 1) as Detail;
      this.calmSpells = 0;
      this.wait *= 2;
    }
  }
}
