import type { Side } from '../core/geometry';
import { at } from '../core/lists';
import { freshSeed, MAIN_MODE, MODES, plainModeOf, titleOf, type Mode } from '../launch/launch';
import { launchIn } from '../launch/link';
import { Refusal } from '../launch/refusal';
import { dailySeed, linkIn, readSeed } from '../launch/seeds';
import type { Services } from '../play/services';
import { div, el, keyHint, span } from './elements';
import { runMenu, type Choice } from './menuList';
import { title } from './title';

export function mainMenu(problem: string | null, services: Services, signal: AbortSignal): HTMLElement {
  const { director, keyNames } = services;
  const message = el('p', { className: 'problem', role: 'alert' }, problem);
  const field = el('input', {
    placeholder: freshSeed(),
    ariaLabel: 'Seed',
    dir: 'auto',
    spellcheck: false,
    autocomplete: 'off',
  });
  const modeName = span('value');
  let mode: Mode = MAIN_MODE;

  const setMode = (next: Mode): void => {
    mode = next;
    modeName.textContent = `< ${titleOf(mode)} >`;
  };
  const stepMode = (side: Side): void => {
    setMode(at(MODES, (MODES.indexOf(mode) + side) % MODES.length));
  };

  const start = (watch: boolean): void => {
    try {
      const typed = field.value.trim() === '' ? null : readSeed(field.value);
      const link = linkIn(field.value);
      if (link?.has('mode')) setMode(launchIn(link, new Date())?.mode ?? mode);
      // A seed that was typed is wanted more than today's.
      if (mode === 'daily' && typed === null) director.play({ mode, seed: dailySeed(new Date()), watch });
      else director.play({ mode: plainModeOf(mode), seed: typed ?? field.placeholder, watch });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message.textContent = error.message;
    }
  };

  const pasteAnywhere = (event: ClipboardEvent): void => {
    if (event.target === field) return;
    event.preventDefault();
    field.value = event.clipboardData?.getData('text').replace(/\s+/g, ' ') ?? '';
  };
  addEventListener('paste', pasteAnywhere, { signal });
  setMode(mode);
  const choices: Choice[] = [
    { label: 'Play', choose: () => start(false) },
    { label: span('setting', 'Mode', modeName), choose: () => stepMode(1), adjust: stepMode },
    seedRow(field, () => start(false)),
    { label: 'Watch the autopilot', choose: () => start(true) },
    { label: 'Intro', choose: () => director.openIntro() },
  ];
  const hints = div(
    'hints',
    keyHint(`${keyNames.of('KeyW')} ${keyNames.of('KeyS')}`, 'choose'),
    keyHint('ENTER', 'go'),
  );
  return div(
    'main-menu',
    title(''),
    el('section', { className: 'panel' }, runMenu(choices, {}, services, signal), message, hints),
  );
}

/** Enter starts typing, and so does any letter that does not move through the menu. */
function seedRow(field: HTMLInputElement, play: () => void): Choice {
  return {
    label: el('label', { className: 'setting' }, 'Seed', field),
    choose: () => field.focus(),
    takeKey({ key, code }) {
      if (document.activeElement !== field) {
        const startsTyping = key.length === 1 && !['KeyW', 'KeyS', 'Space'].includes(code);
        if (startsTyping) field.focus();
        return startsTyping;
      }
      const leaves = ['Escape', 'ArrowUp', 'ArrowDown'].includes(key);
      if (leaves) field.blur();
      if (key === 'Enter') play();
      return !leaves;
    },
  };
}
