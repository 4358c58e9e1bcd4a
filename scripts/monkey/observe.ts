// What the monkey sees. It knows no layout: it finds the menus and buttons on the screen.
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE } from '../../e2e/support/player';

const PRESSABLE = `[role=menuitem], [role=menuitem] [class], [role=button], [role=tab], [role=option],
  [aria-label=Build] li, button, input, .card, .share, .hint`;

export interface Observation {
  scene: string;
  /** The scene, and whatever is open over it: "Menu / Settings". */
  place: string;
  /** The names of all that is on show: "Level", "Endless", "Camp", "Deal cards". */
  screens: string[];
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

export function observe({ frame }): Promise<Observation> {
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
  const { scene, mode, paused, interlude, outcome, hero, camp, boss, rooms } = randio.state();
  const [dialogs, menus, targets, deals, builds] = [
    '[role=dialog]',
    '[role=menu]',
    pressable,
    '[aria-label="On offer"] li',
    '[aria-label=Build]',
  ].map((selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility()),
  );
  const dialog = dialogs.at(-1);
  const menu = menus.findLast((it) => !dialog || dialog.contains(it));
  const rows = [...(menu?.querySelectorAll('[role=menuitem]') ?? [])];
  const selected = rows.findIndex((row) => row.ariaCurrent === 'true');

  // What lies under the pause is not being played.
  const inPlay = [
    interlude,
    camp && 'camp',
    deals.length > 0 && 'deal cards',
    rooms?.some(({ phase }) => phase === 'running') && 'side room',
    boss && (boss.kind === 'serpent' ? 'lair' : boss.kind),
  ];
  const names = [
    scene,
    dialog?.ariaLabel,
    ...(scene === 'Level' ? [mode, ...(paused ? [] : inPlay)] : []),
    builds.some((it) => dialog?.contains(it)) && 'build sheet',
    rows[selected]?.textContent.startsWith('Hero') && 'hero choice',
    scene === 'Stats' && hero && `run ${outcome}`,
  ];
  const over = dialog?.ariaLabel ?? (scene !== 'Stats' && interlude);
  return {
    scene,
    place: over ? `${scene} / ${over}` : scene,
    screens: names.filter(Boolean).map((name) => name[0].toUpperCase() + name.slice(1)),
    rows: rows.map((row) => row.textContent),
    selected,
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
