import Phaser from 'phaser';
import type { Size } from '../../engine/core/geometry';
import { VIEW } from '../../engine/core/units';
import type { Renderer } from '../links/link';
import type { Backend } from './backend';
import { CanvasBackend } from './canvasBackend';
import { filling, fitted, shapeOf, type Framing } from './framing';
import { WebGlBackend } from './webGlBackend';

/** ms for which a window has to keep its size before everything is painted anew. */
const SETTLE_TIME = 200;

/** ms for which a lost WebGL context is waited for. */
const PATIENCE = 10_000;

/** The canvas and its size. It sends `repaint` when every texture has to be made again. */
export class Display extends EventTarget {
  readonly game: Phaser.Game;
  /** It is there once the display is `ready`. */
  backend!: Backend;
  private framing: Framing;
  private fillsWindow = false;
  /** How many panels want the overlay to have the whole window. */
  private spreads = 0;
  private settling = 0;
  private ratio = devicePixelRatio;

  constructor(
    private readonly stage: HTMLElement,
    renderer: Renderer | null,
  ) {
    super();
    this.framing = this.wantedFraming();
    this.styleStage(this.framing);
    this.game = new Phaser.Game({
      type: (renderer ?? bestRenderer()) === 'webgl' ? Phaser.WEBGL : Phaser.CANVAS,
      parent: stage,
      ...this.canvasSize(),
      backgroundColor: '#0d0a1e',
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, windowEvents: false },
      // The tick clock needs the time that really passed.
      fps: { smoothStep: false },
      render: { roundPixels: false, antialiasGL: false },
      scale: { expandParent: false },
      disablePreFX: true,
      disablePostFX: true,
    });
    this.game.events.once(Phaser.Core.Events.READY, () => {
      const { renderer, events } = this.game;
      this.backend = 'gl' in renderer ? new WebGlBackend(renderer) : new CanvasBackend(renderer.gameContext);
      // Canvas would fill itself with the background as well as clear itself, and the scenery covers both.
      if (!('gl' in renderer)) Object.assign(renderer.config, { transparent: true });
      this.outlastLostContexts();
      events.on(Phaser.Core.Events.POST_STEP, () => this.keepPictureIfIdle());
      addEventListener('resize', () => this.resize());
      // A window that is dragged to another screen changes its ratio without a resize.
      this.game.events.on(
        Phaser.Core.Events.PRE_STEP,
        () => devicePixelRatio === this.ratio || this.resize(),
      );
      this.resize();
    });
  }

  /** Canvas pixels to a world pixel. */
  get scale(): number {
    return this.framing.scale;
  }

  /** What the canvas and the overlay are laid out in: 1280×720, unless they fill the window. */
  get view(): Size {
    return this.framing.view;
  }

  /**
   * Gives the view the window's own shape, until the signal aborts. Neither change sends `repaint`, so a scene
   * calls it before it paints.
   */
  fillWindow(until: AbortSignal): void {
    const fill = (isOn: boolean): void => {
      this.fillsWindow = isOn;
      this.adopt(this.wantedFraming());
    };
    fill(true);
    until.addEventListener('abort', () => fill(false));
  }

  /** Where fingers point, gives the overlay the window's own shape until the signal aborts. The canvas is cropped to cover it. */
  spreadOverlay(until: AbortSignal): void {
    if (this.fillsWindow || !matchMedia('(pointer: coarse)').matches) return;
    const spread = (more: number): void => {
      this.spreads += more;
      this.styleStage(fitted(this.view, windowSize(), devicePixelRatio));
    };
    spread(1);
    until.addEventListener('abort', () => spread(-1));
  }

  ready(): Promise<void> {
    return new Promise((resolve) => this.game.events.once(Phaser.Core.Events.READY, resolve));
  }

  /** Phaser has a few of its own. */
  countTextures(): number {
    return (
      this.game.textures.getTextureKeys().length + ((this.backend as Backend | undefined)?.textureCount ?? 0)
    );
  }

  private outlastLostContexts(): void {
    const { game } = this;
    let waiting = 0;
    game.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => {
      // Enemies must not play on behind a black screen.
      game.pause();
      const giveUp = (): void => {
        if (!document.hidden) throw new Error('The browser has taken the graphics away');
        waiting = window.setTimeout(giveUp, PATIENCE);
      };
      waiting = window.setTimeout(giveUp, PATIENCE);
    });
    game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      clearTimeout(waiting);
      this.dispatchEvent(new Event('repaint'));
      game.resume();
    });
  }

  /** While no scene has anything to show, the last picture stays for the curtain to close over, and costs nothing. */
  private keepPictureIfIdle(): void {
    const isShowing = ({ cameras, children }: Phaser.Scene): boolean =>
      cameras.main.visible && children.length > 0;
    const clearBeforeRender = this.game.scene.getScenes(true).some(isShowing);
    Object.assign(this.game.renderer.config, { clearBeforeRender });
  }

  private resize(): void {
    this.ratio = devicePixelRatio;
    const wanted = this.wantedFraming();
    const { view, scale } = this;
    clearTimeout(this.settling);
    if (wanted.scale === scale && wanted.view.width === view.width && wanted.view.height === view.height) {
      this.styleStage(wanted);
      return;
    }
    this.styleStage(fitted(view, windowSize(), devicePixelRatio));
    this.settling = window.setTimeout(() => {
      this.adopt(wanted);
      this.dispatchEvent(new Event('repaint'));
    }, SETTLE_TIME);
  }

  private wantedFraming(): Framing {
    return this.fillsWindow
      ? filling(windowSize(), devicePixelRatio)
      : fitted(VIEW, windowSize(), devicePixelRatio);
  }

  private adopt(framing: Framing): void {
    clearTimeout(this.settling);
    this.framing = framing;
    this.styleStage(framing);
    const { width, height } = this.canvasSize();
    this.game.scale.resize(width, height);
  }

  private canvasSize(): Size {
    const { width, height } = this.view;
    return { width: Math.round(width * this.scale), height: Math.round(height * this.scale) };
  }

  private styleStage(framing: Framing): void {
    const { style, dataset } = this.stage;
    const isSpread = this.spreads > 0 && !this.fillsWindow;
    const { view, zoom } = isSpread ? filling(windowSize(), devicePixelRatio) : framing;
    style.setProperty('--zoom', String(zoom));
    style.setProperty('--view-width', `${view.width}px`);
    style.setProperty('--view-height', `${view.height}px`);
    if (this.fillsWindow || isSpread) dataset.shape = shapeOf(view);
    else delete dataset.shape;
  }
}

/** A hidden frame has no size, and a canvas must have one. */
function windowSize(): Size {
  return { width: Math.max(1, innerWidth), height: Math.max(1, innerHeight) };
}

export function hasWebGl(): boolean {
  return webGlDriver({}) !== null;
}

/** WebGL drawn by the processor is ten times slower than Canvas. */
function bestRenderer(): Renderer {
  const driver = webGlDriver({ failIfMajorPerformanceCaveat: true });
  return driver === null || /swiftshader|llvmpipe|software|basic render/i.test(driver) ? 'canvas' : 'webgl';
}

function webGlDriver(options: WebGLContextAttributes): string | null {
  const gl = document.createElement('canvas').getContext('webgl', options);
  if (!gl) return null;
  const driver = String(
    gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return driver;
}
