import Phaser from 'phaser';
import { clamp } from '../../engine/core/geometry';
import { BLOCK, VIEW } from '../../engine/core/units';
import type { Renderer } from '../links/link';

/** Canvas pixels to a block. A whole number keeps the seams between blocks sharp. */
const BLOCK_PIXELS = { min: 16, max: 60 };

/** ms for which a window has to keep its size before everything is painted anew. */
const SETTLE_TIME = 200;

/** The canvas and its size. It sends `repaint` when every texture has to be made again. */
export class Display extends EventTarget {
  readonly game: Phaser.Game;
  /** Canvas pixels to a world pixel. */
  scale: number;
  private settling = 0;
  private ratio = devicePixelRatio;

  constructor(
    private readonly stage: HTMLElement,
    renderer: Renderer | null,
  ) {
    super();
    this.scale = this.fit();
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
      // Enemies must not play on behind a black screen.
      this.game.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => this.game.pause());
      this.game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
        this.dispatchEvent(new Event('repaint'));
        this.game.resume();
      });
      this.game.events.on(Phaser.Core.Events.POST_RENDER, () => this.spareBlankCanvas());
      addEventListener('resize', () => this.resize());
      // A window that is dragged to another screen changes its ratio without a resize.
      this.game.events.on(
        Phaser.Core.Events.PRE_STEP,
        () => devicePixelRatio === this.ratio || this.resize(),
      );
      this.resize();
    });
  }

  ready(): Promise<void> {
    return new Promise((resolve) => this.game.events.once(Phaser.Core.Events.READY, resolve));
  }

  /** RenderTextures are not in Phaser's list of textures, so they are counted where they stand. */
  countTextures(): number {
    const objects = this.game.scene.scenes.flatMap((scene) => scene.sys.displayList.list);
    return (
      this.game.textures.getTextureKeys().length +
      objects.filter(({ type }) => type === 'RenderTexture').length
    );
  }

  /** Clearing a canvas that is blank already would have the browser put the whole window together again. */
  private spareBlankCanvas(): void {
    const { renderer } = this.game;
    if ('drawCount' in renderer)
      Object.assign(renderer.config, { clearBeforeRender: renderer.drawCount > 0 });
  }

  private resize(): void {
    this.ratio = devicePixelRatio;
    const scale = this.fit();
    clearTimeout(this.settling);
    if (scale === this.scale) return;
    this.settling = window.setTimeout(() => {
      this.scale = scale;
      const { width, height } = this.canvasSize();
      this.game.scale.resize(width, height);
      this.dispatchEvent(new Event('repaint'));
    }, SETTLE_TIME);
  }

  /** Sizes the stage to the window, and gives the scale at which the canvas has the screen's own pixels. */
  private fit(): number {
    const room = Math.min(innerWidth / VIEW.width, innerHeight / VIEW.height);
    const wanted = Math.floor(room * devicePixelRatio * BLOCK + 1e-6);
    const pixels = clamp(wanted, BLOCK_PIXELS.min, BLOCK_PIXELS.max);
    this.stage.style.setProperty(
      '--zoom',
      String(pixels === wanted ? pixels / BLOCK / devicePixelRatio : room),
    );
    return pixels / BLOCK;
  }

  private canvasSize(): { width: number; height: number } {
    return { width: Math.round(VIEW.width * this.scale), height: Math.round(VIEW.height * this.scale) };
  }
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
