// Lays a world's way, one proved segment after another, wherever its biome's shape leads.
import { clamp, lerp, opposite, type Area, type Place, type Side } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { Cell } from '../../../engine/physics/blocks';
import { findRoutes } from '../../../engine/routes/routeSearch';
import { assemble, faultOf, type Section, type TerrainKit } from './assembly';
import { above, Plot, Siting, type Range, type Span } from './plot';
import { paramsFor, type Beat, SECTION_NAMES, type Segment, type Way } from './segment';

/** Where the next section begins: its first column, and the row of its floor's top. */
interface Cursor extends Place {
  side: Side;
}

/** A few always suffice, so reaching this is a fault in a segment. */
const ATTEMPTS = 40;
/** Columns of ground on each side of a segment while it is proved. */
const APRON = 4;
/** Rows of rock that are kept between two passages. */
const PARTITION = 2;
/** The level of a segment's lower end, unless it says otherwise. */
const USUAL_LOW = 4;

/** No segment that was drawn for a beat would do. */
export class DeadEnd extends Error {}

export class Course implements Way {
  readonly sections: Section[] = [];
  /** Those that are still to be laid. */
  readonly beats: Beat[] = [];
  private cursor: Cursor = { column: 0, row: 0, side: 1 };
  private readonly used = new Set<Segment>();
  /** By column, the top and bottom rows of what has been dug. */
  private readonly passages = new Map<number, Range[]>();

  constructor(
    private readonly kit: TerrainKit,
    readonly random: Random,
    private readonly onBeat: () => void = () => undefined,
  ) {}

  /** Blocks above the start, and to its right. */
  get altitude(): number {
    return -this.cursor.row;
  }

  get column(): number {
    return this.cursor.column;
  }

  get side(): Side {
    return this.cursor.side;
  }

  /** Lays the next beat, rising or falling by about so many blocks. */
  advance(rise: number): void {
    const beat = this.beats.shift();
    // It waits behind one that cannot, or two could give way to each other for ever.
    const pressing = this.beats.findIndex(({ canWait }) => !canWait);
    if (beat?.canWait && pressing >= 0) {
      if (!this.tryToLay(beat, rise)) this.beats.splice(pressing + 1, 0, beat);
    } else if (beat) this.lay(beat, rise);
    this.onBeat();
  }

  /** The rise that keeps the way wandering about an altitude. */
  toward(altitude: number, spread: number): number {
    return altitude - this.altitude + this.random.int(-spread, spread);
  }

  lay(beat: Beat, rise: number): void {
    if (!this.tryToLay(beat, rise)) throw new DeadEnd(`No sound terrain for "${beat.name}"`);
  }

  private tryToLay(beat: Beat, rise: number): boolean {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const segment = this.random.weighted(beat.choices, (it) => this.oddsOf(it, rise));
      const { section, exit } = this.drawSection(beat, segment, rise);
      if (this.collides(section) || !this.isSound(section, exit)) continue;
      this.used.add(segment);
      this.commit(section, exit);
      this.rest(beat.rest, (plot, floor) => beat.isFight && plot.battleground(floor));
      return true;
    }
    return false;
  }

  /** Lays level ground, with a place to restart. `furnish` may add what needs no proof. */
  rest(width: number, furnish?: (plot: Plot, floor: Span) => unknown): Section {
    const { section, exit } = this.flatSection(this.cursor, width, furnish);
    this.commit(section, exit);
    return section;
  }

  private flatSection(
    from: Cursor,
    width: number,
    furnish?: (plot: Plot, floor: Span) => unknown,
  ): { section: Section; exit: Cursor } {
    const plot = new Plot();
    const floor = plot.ground(width, 0);
    plot.mark('restart', above(floor, 0, 1));
    furnish?.(plot, floor);
    const section = this.placeSection(SECTION_NAMES.rest, plot, from, 0, false);
    return { section, exit: { ...from, column: from.column + width * from.side } };
  }

  private oddsOf(segment: Segment, wish: number): number {
    const { odds = 1, rise: [least, most] = [0, 0], risky, switchback } = segment;
    const miss = (switchback ? wish : Math.abs(wish)) - clamp(Math.abs(wish), least, most);
    const risk = !risky ? 1 : this.sections.length > 1 ? lerp(1.5, 4, this.kit.difficulty) : 0.001;
    return (odds * risk * (this.used.has(segment) ? 0.02 : 1)) / (2 + miss * miss);
  }

  private drawSection(beat: Beat, segment: Segment, wish: number): { section: Section; exit: Cursor } {
    const { random, cursor } = this;
    const { biome, difficulty } = this.kit;
    const low = random.int(...(segment.low ?? [USUAL_LOW, USUAL_LOW]));
    const high = low + clamp(Math.abs(wish) + random.int(-1, 1), ...(segment.rise ?? [0, 0]));
    const isFalling = wish < 0 && high > low && !segment.switchback;
    const params = paramsFor({ low, high, bed: low - biome.terrain.pitDepth, difficulty }, random);
    const plot = new Plot();
    if (!segment.turns) plot.ground(1, low);
    segment.draw(plot, params);
    if (!segment.turns) plot.ground(1, high);
    if (beat.isHarried) plot.mark('perch', at(plot.grounds, isFalling ? 0 : -1));
    const [entry, exit] = isFalling ? [high, low] : [low, high];
    const section = this.placeSection(beat.name, plot, cursor, entry, isFalling && !segment.turns);
    const side = segment.turns ? opposite(cursor.side) : cursor.side;
    const column = cursor.column + (segment.turns ? 1 : plot.width) * side;
    return {
      section: { ...section, isUnlit: beat.isUnlit },
      exit: { column, row: cursor.row + entry - exit, side },
    };
  }

  private placeSection(name: string, plot: Plot, from: Cursor, entry: number, isMirrored: boolean): Section {
    const { side } = from;
    const column = side > 0 ? from.column : from.column - plot.width + 1;
    const siting = new Siting(plot, column, from.row + entry, side < 0 !== isMirrored);
    return { name, siting, side, masonry: this.kit.biome.terrain.mason(plot, -siting.row, this.random) };
  }

  /** Builds it alone between two aprons. Its ends and marks must be on one round trip, and no spot a trap. */
  private isSound(section: Section, exit: Cursor): boolean {
    const { column, row, side } = this.cursor;
    const before = this.flatSection({ column: column - APRON * side, row, side }, APRON).section;
    const parts = [before, section, this.flatSection(exit, APRON).section];
    const { blocks, sections, crossings } = assemble(this.kit, parts, this.random);
    const routes = findRoutes(blocks, crossings);
    return faultOf(routes, sections, crossings) === undefined;
  }

  private collides(section: Section): boolean {
    return this.dugBy(section).some(({ column, row, rows }) =>
      this.passages
        .get(column)
        ?.some(([top, bottom]) => row - PARTITION < bottom && top < row + rows + PARTITION),
    );
  }

  private commit(section: Section, exit: Cursor): void {
    for (const { column, row, rows } of this.dugBy(section))
      this.passages.set(column, [...(this.passages.get(column) ?? []), [row, row + rows]]);
    this.sections.push(section);
    this.cursor = exit;
  }

  private dugBy({ masonry, siting }: Section): Area[] {
    return masonry
      .filter(({ cell }) => cell === Cell.Air)
      .map((stroke) => siting.areaOf(stroke, stroke.rows));
  }
}
