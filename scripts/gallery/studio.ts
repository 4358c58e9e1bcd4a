import { mkdirSync, writeFileSync } from 'node:fs';
import { Player } from '../../e2e/support/player';
import { VIEW } from '../../src/engine/core/units';
import type { Rehearsal } from '../rehearsal';

const FOLDER = 'gallery';
const SHEET_WIDTH = 1968;

export interface Shot {
  caption: string;
  type: 'png' | 'svg+xml';
  image: Buffer;
  /** It is shown as a thumbnail 320 px wide, and out of focus. */
  isBlurred?: boolean;
}

/** Takes screenshots of the game, and lays them out on sheets. */
export class Studio {
  constructor(
    private readonly browser,
    private readonly url: string,
  ) {}

  /** Lends a first-time visitor's page, and closes it afterwards. */
  async visit(work: (player: Player) => Promise<Shot[]>, device = {}) {
    const page = await this.browser.newPage({ viewport: VIEW, ...device });
    page.on('pageerror', (error) => {
      console.error(`${page.url()}: ${error.stack}`);
      process.exitCode = 1;
    });
    try {
      return await work(new Player(page, this.url));
    } finally {
      await page.close();
    }
  }

  /** Writes a sheet, and its shots at full size in a folder of the same name. `columns` is a count, or their widths in CSS. Gives the sheet's path. */
  async print(name: string, shots: Shot[], columns: number | string) {
    mkdirSync(`${FOLDER}/${name}`, { recursive: true });
    shots
      .filter(({ isBlurred }) => !isBlurred)
      .forEach(({ type, image }, index) =>
        writeFileSync(`${FOLDER}/${name}/${index + 1}.${type.slice(0, 3)}`, image),
      );

    const page = await this.browser.newPage({ viewport: { width: SHEET_WIDTH, height: 1 } });
    await page.setContent(`<!doctype html><style>
      body { display: grid; grid-template-columns: ${typeof columns === 'number' ? `repeat(${columns}, 1fr)` : columns}; gap: 12px; margin: 0; padding: 12px;
        background: #0d0a1e; color: #fff8ec; font: 16px/1.6 monospace }
      figure { margin: 0 }
      img { display: block; max-width: 100% }
      .blurred { width: 320px; filter: blur(2.5px) }
    </style><body>`);
    for (const { caption, type, image, isBlurred } of shots)
      await page.evaluate(addFigure, {
        caption,
        className: isBlurred ? 'blurred' : '',
        src: `data:image/${type};base64,${image.toString('base64')}`,
      });
    const path = `${FOLDER}/${name}.png`;
    await page.screenshot({ path, fullPage: true });
    await page.close();
    return path;
  }
}

export async function shoot({ page }: Player, caption: string, clip?): Promise<Shot> {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return { caption, type: 'png', image: await page.screenshot({ clip, animations: 'disabled' }) };
}

/** Plays what has been rehearsed since the last call. The keys are pressed from inside the page, since real ones would each wait for a frame. */
export async function fastForward({ page }: Player, rehearsal: Rehearsal) {
  const state = await page.evaluate(pressKeys, rehearsal.takeSteps());
  if (state.hash !== rehearsal.hash) throw new Error(`The game of ${state.seed} strayed from its rehearsal`);
  return state;
}

async function pressKeys(steps) {
  for (const { keys, ticks } of steps) {
    const { keysDown = [] } = window;
    for (const code of new Set([...keysDown, ...keys])) {
      if (keysDown.includes(code) === keys.includes(code)) continue;
      document.body.dispatchEvent(
        new KeyboardEvent(keysDown.includes(code) ? 'keyup' : 'keydown', { code, bubbles: true }),
      );
    }
    window.keysDown = keys;
    await randio.step(ticks);
  }
  return randio.state();
}

async function addFigure({ caption, src, className }) {
  const image = Object.assign(new Image(), { src, className });
  await image.decode();
  document.body.appendChild(document.createElement('figure')).append(image, caption);
}
