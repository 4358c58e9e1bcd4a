import type Phaser from 'phaser';
import { type Box, boxAround, overlaps, padded, type Point } from '../engine/core/geometry';
import type { Game } from '../engine/definitions';
import type { GameEvent } from '../engine/events';
import type { Look } from '../generation/art/look';
import type { Display } from '../platform/display/display';
import { SpriteBatch } from '../platform/display/spriteBatch';
import type { KeyNames } from '../platform/input/keyNames';
import type { Comfort } from '../platform/preferences';
import { ActorSprites } from './actors/actorSprites';
import { Camera } from './camera';
import { drawCamp } from './campView';
import { drawCutsceneOverlay } from './cutsceneOverlay';
import { burstsFor, impactOf } from './effects/eventEffects';
import { Particles } from './effects/particles';
import { drawFires } from './fireView';
import { type Frame, FULL_DETAIL } from './frame';
import { Backdrop } from './land/backdrop';
import { Foreground } from './land/foreground';
import type { SceneryCache } from './land/sceneryCache';
import { TileStreamer } from './land/tileStreamer';
import { LanternView } from './lanternView';
import { type BossView, type Looks, tileLook } from './looks';
import { drawOffers } from './offerView';
import { drawShotsAndBombs } from './projectileView';
import { drawFurnishings, drawMachines, drawZones, Gates } from './props';
import { drawRooms } from './roomView';
import { TwistView } from './twistView';
import { drawCampSigns } from './words/campSigns';
import { Labels } from './words/labels';
import { Lessons, Prompts } from './words/prompts';
import { QuestMarker } from './words/questMarker';
import { worldScaleOf, zoomOf } from './zoom';

/** In the Adventure's world at once. */
const MOST_TEXTS = 3;

/** What a view needs of the page. */
export interface ViewServices {
  display: Display;
  keyNames: KeyNames;
  preferences: Comfort;
  looks: Looks;
  sceneries: SceneryCache;
}

/** Shows a game. It reads the simulation and never writes to it, so it can be thrown away and made anew. */
export class WorldView {
  readonly tiles: TileStreamer;
  /** How far the scenery has grown in, from 0 to 1. */
  growth = 1;
  /** A bare view has no words or marker and never shakes, so that a menu can stand over it. */
  isBare = false;
  detail = FULL_DETAIL;
  readonly camera: Camera;
  private readonly comfort: Comfort;
  private readonly backdrop: Backdrop;
  private readonly foreground: Foreground;
  private readonly sprites: SpriteBatch;
  private readonly actors: ActorSprites;
  private readonly boss: BossView | null;
  private readonly looks: Looks;
  /** What belongs to no one tile is lit as the first is. */
  private readonly firstLook: Look;
  private readonly marker: QuestMarker;
  private readonly particles: Particles;
  private readonly labels: Labels;
  private readonly lanterns = new LanternView();
  private readonly gates = new Gates();
  private readonly twists: TwistView;
  private readonly lessons: Lessons;
  private readonly prompts: Prompts;
  private ticks = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly game: Game,
    { display, keyNames, preferences, looks, sceneries }: ViewServices,
  ) {
    const { boss } = game.state;
    const { scale, backend } = display;
    this.looks = looks;
    this.firstLook = tileLook(looks, game.world, game.navMap.tile(0));
    this.comfort = preferences;
    this.particles = new Particles(preferences);
    this.lessons = new Lessons(keyNames);
    this.prompts = new Prompts(keyNames, looks);
    const worldScale = worldScaleOf(game, scale);
    this.camera = new Camera(game, worldScale / scale);
    this.labels = new Labels(zoomOf(game), game.rules.isAdventure ? MOST_TEXTS : Infinity);
    this.twists = new TwistView(backend, game, looks);
    this.backdrop = new Backdrop(game);
    this.foreground = new Foreground(this.firstLook);
    this.tiles = new TileStreamer(display, game, looks, sceneries);
    this.sprites = new SpriteBatch(scene, backend, worldScale);
    this.actors = new ActorSprites(looks);
    this.boss = boss && looks.bosses.get(boss.kind).view(game, boss, this.particles.flashes);
    this.marker = new QuestMarker(game);
    this.syncTiles();
    this.tickActors();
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

  /** Where in the world the last frame drew the player's feet, in canvas pixels, if it did. */
  get playerDrawnAt(): Point | null {
    return this.scene.cameras.main.visible ? this.actors.feetOf(this.game.state.player) : null;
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
    this.syncTiles();
    this.boss?.tick(time);
    this.particles.sweep(time);
    const opened = events.flatMap(({ kind, at }) => (kind === 'secret' ? at : []));
    if (opened.length > 0) this.tiles.repaint(boxAround(opened));

    for (const event of events.filter((it) => this.notices(it))) {
      this.particles.add(burstsFor(event, player, this.looks, this.game.content), event.at, time);
      this.actors.react(event, time);
      this.lanterns.react(event, time);
      this.prompts.react(event, time);
      if (this.comfort.motion && !this.isBare) this.camera.shake(impactOf(event, this.looks).shake);
    }
    this.tickActors();
  }

  /** `extras` may add to the frame before its labels are laid out. */
  draw(between: number, extras?: (frame: Frame) => void): void {
    const { game, sprites, labels, comfort, looks, detail } = this;
    const view = this.camera.view(between);
    const frame: Frame = {
      game,
      view,
      between,
      worldBetween: game.state.interlude ? 1 : between,
      time: this.ticks - 1 + between,
      sprites,
      labels,
      comfort,
      detail,
    };
    sprites.beginFrame(view);
    sprites.showsLights = detail.lights;
    this.particles.isSparse = !detail.allParticles;

    this.backdrop.draw(frame, this.tiles.all, this.growth);
    for (const tile of this.tiles.all) {
      tile.drawTerrain(frame);
      tile.foliage.draw(frame);
      tile.drawDevices(frame);
    }
    const { finale } = game.world;
    drawMachines(frame, looks, this.firstLook);
    if (finale) looks.finales.get(finale.kind).draw?.(frame, finale, this.firstLook);
    drawCamp(frame);
    drawRooms(frame, looks, this.firstLook);
    drawZones(frame, looks);
    drawFurnishings(frame, looks);
    drawOffers(frame, looks);

    drawShotsAndBombs(frame, looks);
    drawFires(frame);
    this.lanterns.draw(frame);
    this.gates.draw(frame);
    this.boss?.draw(frame);
    this.actors.draw(frame);
    this.foreground.draw(frame);
    this.twists.draw(frame);
    this.particles.draw(frame, frame.worldBetween);
    drawCutsceneOverlay(frame, this.camera.darkness);
    extras?.(frame);
    if (this.isBare) labels.clear();
    else this.drawWords(frame);
  }

  private drawWords(frame: Frame): void {
    const { outcome, boss, interlude, player } = this.game.state;
    this.lessons.draw(frame);
    this.prompts.draw(frame);
    if (!outcome && !boss && !interlude) {
      if (this.game.world.camp) drawCampSigns(frame);
      else this.marker.draw(frame);
    }
    this.labels.draw(this.sprites, frame.view, player.body);
  }

  private tickActors(): void {
    this.actors.tick({ game: this.game, time: this.ticks, particles: this.particles }, this.tiles.all);
  }

  private syncTiles(): void {
    this.tiles.sync(this.view);
    this.backdrop.tick(this.tiles.all, this.camera.hasCut);
  }

  destroy(): void {
    for (const part of [this.twists, this.sprites, this.tiles]) part.destroy();
  }
}
