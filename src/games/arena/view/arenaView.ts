import type Phaser from 'phaser';
import type { Point } from '../../../engine/core/geometry';
import { WANTED } from '../../../generation/art/gameplayColours';
import { lightingOf } from '../../../generation/art/look';
import { Depth } from '../../../objects/depths';
import { Particles, type Burst } from '../../../objects/effects/particles';
import { figures } from '../../../objects/figures';
import { Labels } from '../../../objects/words/labels';
import type { Display } from '../../../platform/display/display';
import { SpriteBatch } from '../../../platform/display/spriteBatch';
import type { Comfort } from '../../../platform/preferences';
import { PLAYER_SKIN, skinOf, type Skin } from '../art/skin';
import { rankingOf, type ArenaEvent, type Contender } from '../rules/arenaState';
import type { Match } from '../rules/match';
import { ArenaCamera, type ArenaFrame } from './arenaCamera';
import { FloorView } from './floorView';
import { FoodView } from './foodView';
import { RimView } from './rimView';
import { SnakeView } from './snakeView';

/** A dying body throws sparks from one in so many segments. */
const SPARKING = 5;

/** All that is on the canvas during a match. */
export class ArenaView {
  readonly floor: FloorView;
  private readonly rim: RimView;
  private readonly food: FoodView;
  private camera!: ArenaCamera;
  private sprites!: SpriteBatch;
  private readonly particles: Particles;
  private readonly labels = new Labels();
  private readonly snakes = new WeakMap<Contender, SnakeView>();
  private readonly skins = new Map<number, Skin>();
  private lastDrawn = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly match: Match,
    private readonly display: Display,
    private readonly comfort: Comfort,
  ) {
    this.particles = new Particles(comfort);
    const { seed } = match.arena;
    const look = lightingOf(seed, 0);
    this.floor = new FloorView(display.backend, look);
    this.rim = new RimView(display.backend, look);
    this.food = new FoodView(seed, (id) => this.skinOf(id).colour);
    this.skins.set(match.player.id, PLAYER_SKIN);
    this.fitDisplay();
  }

  /** To be called when the display asks for it. */
  repaint(): void {
    this.sprites.destroy();
    this.fitDisplay();
  }

  skinOf(id: number): Skin {
    const skin = this.skins.get(id) ?? skinOf(this.match.arena.seed, id);
    this.skins.set(id, skin);
    return skin;
  }

  notices({ who }: ArenaEvent): boolean {
    return who === this.match.player || who.snake.segments.some((segment) => this.camera.sees(segment, 0));
  }

  /** Takes the events that it notices. */
  tick(events: readonly ArenaEvent[]): void {
    const { contenders, tick } = this.match.arena;
    for (const who of contenders) this.viewOf(who).tick();
    for (const event of events) {
      if (event.kind === 'eat') this.food.swallow(event.pellet, event.who, tick);
      if (event.kind === 'death') this.explode(event.who);
    }
    this.food.sweep(tick);
    this.particles.sweep(tick);
  }

  draw(between: number): void {
    const { camera, sprites, labels } = this;
    const { arena, player } = this.match;
    const time = arena.tick + between;
    const [leader] = rankingOf(arena);
    for (const who of arena.contenders) this.viewOf(who).pose(between);
    if (this.match.result) this.viewOf(player).pose(1);
    camera.follow(this.viewOf(player).head, player.radius, Math.max(0, time - this.lastDrawn));
    this.lastDrawn = time;

    sprites.beginFrame();
    const put: ArenaFrame['put'] = (figure, point, pose) => {
      const { x, y } = camera.project(point);
      sprites.put(figure, { x, y, depth: Depth.Enemy, ...pose });
    };
    const frame = { camera, time, put, comfort: this.comfort };
    this.floor.draw(sprites, camera.view, camera.slid);
    this.rim.draw(frame, sprites);
    this.food.draw(frame, arena.food);
    for (const who of arena.contenders) {
      const snake = this.viewOf(who);
      snake.draw(frame);
      if (who === player || !camera.sees(snake.head, 0)) continue;
      const { x, y } = camera.project(snake.head);
      const colour = who === leader ? WANTED : undefined;
      labels.add({
        text: who.name,
        colour,
        rank: who.mass,
        x,
        y: y - who.radius * camera.zoom * 1.5 - 6,
      });
    }
    this.particles.draw({ sprites, labels, time });
    labels.draw(sprites, { x: 0, y: 0, ...camera.view });
  }

  destroy(): void {
    for (const part of [this.floor, this.sprites]) part.destroy();
  }

  private fitDisplay(): void {
    const { view, scale, backend } = this.display;
    this.camera = new ArenaCamera(this.match.player.radius, view);
    this.sprites = new SpriteBatch(this.scene, backend, scale);
    this.floor.paintAt(scale);
  }

  private viewOf(who: Contender): SnakeView {
    const view = this.snakes.get(who) ?? new SnakeView(who, this.skinOf(who.id));
    this.snakes.set(who, view);
    return view;
  }

  private explode({ id, snake }: Contender): void {
    const { colour } = this.skinOf(id);
    const add = (burst: Burst, point: Point): void =>
      this.particles.add(
        [{ ...burst, anchor: () => this.camera.project(point) }],
        point,
        this.match.arena.tick,
      );
    const sparks = { figure: figures.spark(colour), ticks: 36, scale: [2, 0.5] } as const;
    add({ figure: figures.ring(colour), ticks: 26, scale: [0.5, 4], fadeFrom: 0.2 }, snake.head);
    add({ ...sparks, count: 16, speed: 13 }, snake.head);
    // The puffs of a long body are each small, but together they are a flash.
    const billows = this.particles.flashes.claim(this.match.arena.tick);
    snake.segments.forEach((segment, index) => {
      if (index % SPARKING !== 0 || !this.camera.sees(segment, 0)) return;
      if (billows) add({ figure: figures.puff(), ticks: 20, scale: [1.6, 2.4], fadeFrom: 0.1 }, segment);
      add({ ...sparks, count: 2, speed: 6 }, segment);
    });
  }
}
