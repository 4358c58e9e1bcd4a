import type Phaser from 'phaser';
import { boxAround, overlaps, padded, type Box } from '../engine/core/geometry';
import { Sheet } from '../platform/display/textureAtlas';
import { Stickers } from '../platform/display/spritePool';
import type { Comfort } from '../platform/preferences';
import type { Services } from '../play/services';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/simulation/newGame';
import { drawFurnishings, Gates } from './adventure/furnishings';
import { Prompts } from './words/prompts';
import { drawShotsAndBombs } from './projectileView';
import { Backdrop } from './land/backdrop';
import { Camera } from './camera';
import { Cast } from './actors/actorSprites';
import type { Frame } from './frame';
import { Labels } from './words/labels';
import { Lessons } from './words/lessons';
import { Particles } from './effects/particles';
import { drawDevices, drawZones } from './props';
import { QuestMarker } from './words/questMarker';
import { burstsFor, impactOf } from './effects/eventEffects';
import { SerpentView } from '../content/bosses/serpent/view.look';
import { dressScene } from './cutsceneOverlay';
import { TileViews } from './land/tileViews';

/** Shows a game. It reads the simulation and never writes to it, so it can be thrown away and made anew. */
export class WorldView {
  readonly tiles: TileViews;
  /** How far the scenery has grown in, from 0 to 1. */
  growth = 1;
  /** A bare view has no words or marker and never shakes, so that a menu can stand over it. */
  isBare = false;
  readonly camera: Camera;
  readonly scale: number;
  private readonly comfort: Comfort;
  private readonly backdrop: Backdrop;
  private readonly sheet: Sheet;
  private readonly stickers: Stickers;
  private readonly cast: Cast;
  private readonly serpent: SerpentView;
  private readonly marker: QuestMarker;
  private readonly particles: Particles;
  private readonly labels = new Labels();
  private readonly gates = new Gates();
  private readonly lessons: Lessons;
  private readonly prompts: Prompts;
  private ticks = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly game: Game,
    { display: { scale }, keyNames, preferences }: Pick<Services, 'display' | 'keyNames' | 'preferences'>,
  ) {
    this.scale = scale;
    this.comfort = preferences;
    this.particles = new Particles(preferences);
    this.lessons = new Lessons(keyNames);
    this.prompts = new Prompts(keyNames);
    this.camera = new Camera(game);
    this.backdrop = new Backdrop(game);
    this.tiles = new TileViews(scene, game, scale);
    this.sheet = new Sheet(scene, scale);
    this.stickers = new Stickers(scene, this.sheet);
    this.cast = new Cast(scene);
    this.serpent = new SerpentView(game, this.particles.flashes);
    this.marker = new QuestMarker(game);
    this.look();
    this.animate();
  }

  /** What is seen as of the last tick. */
  get view(): Box {
    return this.camera.view(1);
  }

  /** The share of what is in view, or about to be, that is painted. */
  get progress(): number {
    return this.tiles.progress(this.view);
  }

  /** Ticks wait for tiles that are about to come into view. Meanwhile the picture stands still, and does not go dark. */
  get canBeShown(): boolean {
    return this.tiles.covers(padded(this.view, 0, -1));
  }

  /** Whether an event happens on screen, or near enough to be noticed. */
  notices({ at }: GameEvent): boolean {
    return overlaps({ ...at, width: 0, height: 0 }, padded(this.view, 60));
  }

  /** Moves on by one tick. Everything that is animated counts these, so it stops when the game does. */
  tick(events: readonly GameEvent[]): void {
    const { player } = this.game.state;
    const time = ++this.ticks;
    this.camera.tick();
    this.look();
    this.serpent.tick(time);
    this.particles.sweep(time);
    const opened = events.flatMap(({ kind, at }) => (kind === 'secret' ? at : []));
    if (opened.length > 0) this.tiles.repaint(boxAround(opened));

    for (const event of events.filter((it) => this.notices(it))) {
      this.particles.add(burstsFor(event, player), event.at, time);
      this.cast.react(event, time);
      this.prompts.react(event, time);
      if (this.comfort.shake && !this.isBare) this.camera.shake(impactOf(event).shake);
    }
    this.animate();
  }

  /** `extras` may add to the frame before its labels are laid out. */
  draw(between: number, extras?: (frame: Frame) => void): void {
    const { game, sheet, stickers, labels, scale, comfort } = this;
    const view = this.camera.view(between);
    const frame: Frame = {
      game,
      view,
      between,
      time: this.ticks - 1 + between,
      sheet,
      stickers,
      labels,
      comfort,
    };
    this.scene.cameras.main.setScroll(Math.round(view.x * scale), Math.round(view.y * scale));
    sheet.makeRoom();
    stickers.clear();

    this.backdrop.draw(frame, this.tiles.all, this.growth);
    for (const tile of this.tiles.all) {
      tile.cull(view);
      drawDevices(frame, tile);
    }
    drawZones(frame);
    drawFurnishings(frame);
    drawShotsAndBombs(frame);
    this.gates.draw(frame);
    this.serpent.draw(frame);
    this.cast.draw(frame);
    this.particles.draw(frame, game.state.interlude ? 1 : between);
    dressScene(frame, this.camera.darkness);
    extras?.(frame);
    if (this.isBare) labels.clear();
    else this.drawWords(frame);
  }

  private drawWords(frame: Frame): void {
    const { outcome, serpent, interlude, player } = this.game.state;
    this.lessons.draw(frame);
    this.prompts.draw(frame);
    if (!outcome && !serpent && !interlude) this.marker.draw(frame);
    this.labels.draw(this.stickers, frame.view, player.body);
  }

  private animate(): void {
    this.cast.tick({ game: this.game, time: this.ticks, particles: this.particles }, this.tiles.all);
  }

  private look(): void {
    this.tiles.sync(this.view);
    this.backdrop.tick(this.tiles.all, this.camera.hasCut);
  }

  destroy(): void {
    for (const part of [this.cast, this.stickers, this.sheet, this.tiles]) part.destroy();
  }
}
