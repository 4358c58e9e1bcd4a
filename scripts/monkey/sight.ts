// What the monkey sees. It knows no menu and no button: it finds them on the screen.
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE } from '../../e2e/support/player';

const PRESSABLE = '[role=menuitem], [role=menuitem] [class], [role=button], button, input, .card, .share';

export interface Sight {
  scene: string;
  /** The scene, and whatever is open over it: "Menu / Settings". */
  place: string;
  /** The words on each row of the menu on top, and which of them is selected. */
  rows: string[];
  selected: number;
  /** The middles of the things that can be pressed. */
  targets: { x: number; y: number }[];
  window: { width: number; height: number };
  hasFocus: boolean;
  /** What the game says, if it says that something broke. */
  crash: string | undefined;
}

export function look({ frame }): Promise<Sight> {
  return unlessHung(frame.evaluate(describe, PRESSABLE));
}

export async function unlessHung(work) {
  let timer;
  const hang = new Promise((_, reject) => {
    timer = setTimeout(
      () => reject(new Error(`The game hangs: no answer in ${PATIENCE / 1000} s`)),
      PATIENCE,
    );
  });
  return Promise.race([work, hang]).finally(() => clearTimeout(timer));
}

function describe(pressable) {
  const { scene, paused, interlude } = randio.state();
  const [menus, headings, targets] = ['[role=menu]', 'h2', pressable].map((selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility()),
  );
  const rows = [...(menus.at(-1)?.querySelectorAll('[role=menuitem]') ?? [])];
  const over = scene === 'Menu' || paused ? headings.at(-1)?.textContent : scene !== 'Stats' && interlude;
  return {
    scene,
    place: over ? `${scene} / ${over}` : scene,
    rows: rows.map((row) => row.textContent),
    selected: rows.findIndex((row) => row.ariaCurrent === 'true'),
    targets: targets
      .map((element) => element.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    window: { width: innerWidth, height: innerHeight },
    hasFocus: document.hasFocus(),
    crash: document.querySelector('.crash')?.textContent,
  };
}

/** Tells a game that is stuck from a browser that has stopped drawing it, or passing input on. */
export async function vitalSigns({ page, frame }) {
  const ask = (where, question) =>
    Promise.race([where.evaluate(question).catch(String), sleep(5000, 'no answer', { ref: false })]);
  const scene = await ask(frame, () => randio.state().scene);
  const frames = await ask(frame, () => new Promise(requestAnimationFrame).then(() => 'drawn'));
  return `Scene: ${scene}. Frames: ${frames}. Host's scroll: ${await ask(page, () => scrollY)}.`;
}
