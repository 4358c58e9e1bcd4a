import {
  approach,
  boxOf,
  centreOf,
  clamp,
  contains,
  lerp,
  overlaps,
  placeAt,
  type Box,
  type Point,
  type Size,
} from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import { BLOCK, VIEW } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { FALL_SPEED } from '../engine/physics/movement';
import { finaleFoe, isInFinale } from '../engine/simulation/finale';
import { ticksToNextShot } from '../engine/simulation/interludes';
import { isFreeform } from '../engine/world';
import { comingShots, isGlide, keptInWorld, tilesIn, viewOf } from './cutsceneCamera';
import { zoomOf } from './zoom';

/** px ahead of a running player that the camera looks, and px a tick at which it gets there. */
const LOOK_AHEAD = 130;
const LOOK_SPEED = 3;
/** px that the player can move without moving the camera. */
const SLACK = 28;
/** The share of the way to its goal that the camera covers in a tick. */
const EASE = { x: 0.11, y: 0.13 };
/** The shares of a close view's height between which the player is kept: in the air, standing, and in a long fall. */
const FRAMING = {
  inRows: { aloft: [0.38, 0.7], standing: [0.66, 0.7], falling: [0.38, 0.5] },
  // Where the way runs up and down, what lies below matters as much.
  free: { aloft: [0.3, 0.62], standing: [0.57, 0.61], falling: [0.3, 0.42] },
} as const;
/** Columns ahead, and rows above and below the player, in which it looks for where the way goes on, and the share of a drop that it then looks down. */
const SCOUTING = { columns: [3, 4, 5, 6, 7, 8, 9], above: 4, below: 10, share: 0.6 };
/** px a tick at which it looks up or down for that. */
const TILT_SPEED = 9;
/** px above and below the line between two rows of tiles over which the camera changes rows. */
const SHAFT = { above: 80, below: 60 };
const SHAKE_DECAY = 0.8;
/** In a cut-scene: the share of the way to a shot that is covered in a tick, and the ticks of each half of a fade. */
const GLIDE = 0.1;
const FADE_TICKS = 8;

/** Follows the player, or a cut-scene, in ticks, so that it moves the same at any frame rate. */
export class Camera {
  private now: Point;
  private before: Point;
  private lead = 0;
  /** The share of its height by which it looks further down than usual. */
  private dip = 0;
  private readonly size: Size;
  /** The x that it would have in the middle, and the y that it would have at the top. */
  private readonly focus: Point;
  private shaking = 0;
  private ticks = 0;
  private pan: Point = { x: 0, y: 0 };
  private isFilming = false;
  private cutAt = -Infinity;

  constructor(
    private readonly game: Game,
    zoom = zoomOf(game),
  ) {
    const { x, y } = game.state.player.body.center;
    this.size = { width: VIEW.width / zoom, height: VIEW.height / zoom };
    this.focus = { x, y: y - this.size.height * this.framing.standing[1] };
    this.before = this.now = this.goal();
  }

  private get framing(): (typeof FRAMING)[keyof typeof FRAMING] {
    return isFreeform(this.game.world) ? FRAMING.free : FRAMING.inRows;
  }

  /** Whether the last tick cut into a shot, or back from one. */
  get hasCut(): boolean {
    return this.cutAt === this.ticks;
  }

  /** From 0 to 1: the picture fades out before a cut, and in after it. */
  get darkness(): number {
    const { game } = this;
    const { interlude } = game.state;
    const [, next] = comingShots(game);
    const isCutComing = next ? !isGlide(this.now, viewOf(game, next, this.size)) : !this.canGlideBack();
    const toCut = interlude?.kind === 'cutscene' && isCutComing ? ticksToNextShot(interlude) : Infinity;
    return Math.max(0, 1 - Math.min(toCut, this.ticks - this.cutAt) / FADE_TICKS);
  }

  tick(): void {
    const [shot] = comingShots(this.game);
    this.ticks++;
    this.shaking *= SHAKE_DECAY;
    if (shot) this.film(viewOf(this.game, shot, this.size));
    else if (this.isFilming && !this.canGlideBack()) this.cutTo(this.goal());
    else this.follow();
    this.isFilming = !!shot;
  }

  private film({ x, y }: Point): void {
    if (!isGlide(this.now, { x, y, ...this.size })) this.cutTo({ x, y });
    this.before = this.now;
    this.now = {
      x: lerp(this.now.x, x, GLIDE),
      y: Math.abs(this.now.y - y) < 1 ? y : lerp(this.now.y, y, GLIDE),
    };
  }

  private cutTo(point: Point): void {
    this.before = this.now = point;
    this.cutAt = this.ticks;
  }

  /** Play goes on at once, so the player has to be in the picture already, and all of it awake. */
  private canGlideBack(): boolean {
    const { game, now } = this;
    const goal = this.goal();
    const isAwake = tilesIn(game, { ...now, ...this.size }).every((tile) =>
      game.state.loadedTiles.includes(tile),
    );
    return (
      isAwake && isGlide(now, { ...goal, ...this.size }) && Math.abs(goal.x - now.x) < this.size.width / 3
    );
  }

  private follow(): void {
    const { body } = this.game.state.player;
    const speed = body.velocity.x;
    if (Math.abs(speed) > 200) this.lead = approach(this.lead, Math.sign(speed) * LOOK_AHEAD, LOOK_SPEED);
    this.focus.x =
      this.ringside() ??
      clamp(this.focus.x, body.center.x + this.lead - SLACK, body.center.x + this.lead + SLACK);
    this.tilt();

    const goal = this.goal();
    this.before = this.now;
    this.now = { x: lerp(this.now.x, goal.x, EASE.x), y: lerp(this.now.y, goal.y, EASE.y) };
    // After a restart far away or out of the picture, a cut is calmer than a sweep.
    const isFar =
      Math.abs(goal.x - this.now.x) > this.size.width / 2 || Math.abs(goal.y - this.now.y) > VIEW.height;
    if (isFar || !overlaps({ ...this.now, ...this.size }, body)) this.before = this.now = goal;
  }

  /** The x that shows the most of the room in which a finale's creature is fought. */
  private ringside(): number | undefined {
    const { game } = this;
    const area = finaleFoe(game) && isInFinale(game) && game.world.finale?.area;
    const { x } = game.state.player.body.center;
    const leeway = this.size.width / 2 - 2 * BLOCK;
    return area ? clamp(centreOf(boxOf(area)).x, x - leeway, x + leeway) : undefined;
  }

  /** px by which the footing ahead lies below the player's, so that no drop is blind. */
  private dropAhead(): number {
    const { world, navMap, state } = this.game;
    const { body, facing } = state.player;
    const { column, row } = placeAt(body.center);
    // A side room is looked at, and not past.
    if (state.rooms.some(({ area }) => area.rows > 1 && contains(area, { column, row }))) return 0;
    const drops = (isFreeform(world) ? SCOUTING.columns : []).flatMap(
      (ahead) =>
        range(SCOUTING.above + SCOUTING.below)
          .map((step) => step - SCOUTING.above)
          .filter((down) => navMap.routes.at({ column: column + ahead * facing, row: row + down }))
          .sort((a, b) => Math.abs(a) - Math.abs(b))[0] ?? [],
    );
    return Math.max(0, ...drops) * BLOCK;
  }

  /** A jump, or a lift from a lantern, moves it little or not at all. */
  private tilt(): void {
    const { body, grounded } = this.game.state.player;
    const within = (y: number, [least, most]: readonly [number, number]): number =>
      clamp(y, body.center.y - most * this.size.height, body.center.y - least * this.size.height);
    const { aloft, standing, falling } = this.framing;
    if (grounded) this.dip = (SCOUTING.share * this.dropAhead()) / this.size.height;
    const [least, most] = grounded ? standing : body.velocity.y >= FALL_SPEED ? falling : aloft;
    const room = [
      grounded ? least - this.dip : least,
      Math.max(most - this.dip, grounded ? 0 : falling[1]),
    ] as const;
    this.focus.y = within(approach(this.focus.y, within(this.focus.y, room), TILT_SPEED), aloft);
  }

  shake(pixels: number): void {
    this.shaking = Math.max(this.shaking, pixels);
  }

  /** Looks away from the player, as far as there are loaded tiles. */
  panBy(step: Point): void {
    const { now, pan } = this;
    const kept = this.keptIn(this.game.state.loadedTiles, {
      x: now.x + pan.x + step.x,
      y: now.y + pan.y + step.y,
    });
    this.pan = { x: kept.x - now.x, y: kept.y - now.y };
  }

  stopPanning(): void {
    this.pan = { x: 0, y: 0 };
  }

  /** What is seen, some way from the last tick but one to the last. It shakes sideways only, to stay in its row. */
  view(between: number): Box {
    const { pan } = this;
    const x = lerp(this.before.x, this.now.x, between) + Math.sin(this.ticks * 2.2) * this.shaking;
    const y = lerp(this.before.y, this.now.y, between);
    if (this.isFilming) return { x: lerp(this.before.x, this.now.x, between), y, ...this.size };
    return { ...this.keptIn(this.game.state.loadedTiles, { x: x + pan.x, y: y + pan.y }), ...this.size };
  }

  private goal(): Point {
    const { focus, size } = this;
    if (isFreeform(this.game.world))
      return keptInWorld(this.game, { x: focus.x - size.width / 2, y: focus.y, ...size });
    const { center } = this.game.state.player.body;
    const border = Math.round(center.y / VIEW.height) * VIEW.height;
    const descent = clamp((center.y - border + SHAFT.above) / (SHAFT.above + SHAFT.below), 0, 1);
    const { row } = this.game.navMap.tileAt(placeAt(center));
    const { loadedTiles } = this.game.state;
    const inRow = loadedTiles.filter((index) => this.game.navMap.tile(index).row === row);
    const top = border - VIEW.height * (1 - descent);
    const wish = {
      x: this.focus.x - this.size.width / 2,
      y: clamp(this.focus.y, top, top + VIEW.height - this.size.height),
    };
    return {
      x: this.keptIn(inRow.length > 0 ? inRow : loadedTiles, wish).x,
      y: this.keptIn(loadedTiles, wish).y,
    };
  }

  private keptIn(indexes: readonly number[], { x, y }: Point): Point {
    const boxes = indexes.map((index) => boxOf(this.game.navMap.tile(index)));
    const least = (edge: (box: Box) => number): number => Math.min(...boxes.map(edge));
    const most = (edge: (box: Box) => number): number => Math.max(...boxes.map(edge));
    return {
      x: clamp(
        x,
        least((box) => box.x),
        most((box) => box.x + box.width) - this.size.width,
      ),
      y: clamp(
        y,
        least((box) => box.y),
        most((box) => box.y + box.height) - this.size.height,
      ),
    };
  }
}
