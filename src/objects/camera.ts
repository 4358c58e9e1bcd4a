import { approach, boxOf, clamp, lerp, placeAt, type Box, type Point } from '../engine/core/geometry';
import { VIEW } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { ticksToNextShot } from '../engine/simulation/interludes';
import { comingShots, isGlide, tilesIn, viewOf } from './cutsceneCamera';

/** px ahead of a running player that the camera looks, and px a tick at which it gets there. */
const LOOK_AHEAD = 130;
const LOOK_SPEED = 3;
/** px that the player can move without moving the camera. */
const SLACK = 28;
/** The share of the way to its goal that the camera covers in a tick. */
const EASE = { x: 0.11, y: 0.13 };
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
  private focus: number;
  private shaking = 0;
  private ticks = 0;
  private pan: Point = { x: 0, y: 0 };
  private isFilming = false;
  private cutAt = -Infinity;

  constructor(private readonly game: Game) {
    this.focus = game.state.player.body.center.x;
    this.before = this.now = this.goal();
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
    const isCutComing = next ? !isGlide(this.now, viewOf(game, next)) : !this.canGlideBack();
    const toCut = interlude?.kind === 'cutscene' && isCutComing ? ticksToNextShot(interlude) : Infinity;
    return Math.max(0, 1 - Math.min(toCut, this.ticks - this.cutAt) / FADE_TICKS);
  }

  tick(): void {
    const [shot] = comingShots(this.game);
    this.ticks++;
    this.shaking *= SHAKE_DECAY;
    if (shot) this.film(viewOf(this.game, shot));
    else if (this.isFilming && !this.canGlideBack()) this.cutTo(this.goal());
    else this.follow();
    this.isFilming = !!shot;
  }

  private film({ x, y }: Point): void {
    if (!isGlide(this.now, { x, y })) this.cutTo({ x, y });
    this.before = this.now;
    this.now = { x: lerp(this.now.x, x, GLIDE), y };
  }

  private cutTo(point: Point): void {
    this.before = this.now = point;
    this.cutAt = this.ticks;
  }

  /** Play goes on at once, so the player has to be in the picture already, and all of it awake. */
  private canGlideBack(): boolean {
    const { game, now } = this;
    const goal = this.goal();
    const isAwake = tilesIn(game, { ...now, ...VIEW }).every((tile) => game.state.loadedTiles.includes(tile));
    return isAwake && isGlide(now, goal) && Math.abs(goal.x - now.x) < VIEW.width / 3;
  }

  private follow(): void {
    const { body } = this.game.state.player;
    const speed = body.velocity.x;
    if (Math.abs(speed) > 200) this.lead = approach(this.lead, Math.sign(speed) * LOOK_AHEAD, LOOK_SPEED);
    this.focus = clamp(this.focus, body.center.x + this.lead - SLACK, body.center.x + this.lead + SLACK);

    const goal = this.goal();
    this.before = this.now;
    this.now = { x: lerp(this.now.x, goal.x, EASE.x), y: lerp(this.now.y, goal.y, EASE.y) };
    // After a restart far away, a cut is calmer than a sweep.
    if (Math.abs(goal.x - this.now.x) > VIEW.width / 2) this.before = this.now = goal;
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
    if (this.isFilming) return { x: lerp(this.before.x, this.now.x, between), y, ...VIEW };
    return { ...this.keptIn(this.game.state.loadedTiles, { x: x + pan.x, y: y + pan.y }), ...VIEW };
  }

  private goal(): Point {
    const { center } = this.game.state.player.body;
    const border = Math.round(center.y / VIEW.height) * VIEW.height;
    const descent = clamp((center.y - border + SHAFT.above) / (SHAFT.above + SHAFT.below), 0, 1);
    const { row } = this.game.navMap.tileAt(placeAt(center));
    const { loadedTiles } = this.game.state;
    const inRow = loadedTiles.filter((index) => this.game.navMap.tile(index).row === row);
    const wish = { x: this.focus - VIEW.width / 2, y: border - VIEW.height * (1 - descent) };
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
        most((box) => box.x + box.width) - VIEW.width,
      ),
      y: clamp(
        y,
        least((box) => box.y),
        most((box) => box.y + box.height) - VIEW.height,
      ),
    };
  }
}
