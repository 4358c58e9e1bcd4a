import { DEFAULT_KEYS, type Action } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';
import { el, span } from '../../platform/display/elements';
import { deviceOf, keptFor, rebound } from '../../platform/input/bindings';
import type { Services } from '../../play/services';
import { openDialog, type DialogContent } from '../dialog';
import { refreshMenu, runMenu, type Choice } from '../menuList';

type Movable = Exclude<Action, 'confirm'>;

const TITLES: Readonly<Record<Movable, string>> = {
  left: 'Left',
  right: 'Right',
  jump: 'Jump',
  down: 'Down',
  attack: 'Attack',
  use: 'Take, talk',
  dash: 'Dash',
  useGear: 'Use from the bag',
  nextGear: 'Next in the bag',
  reset: 'Go back',
  slow: 'Move slowly',
};

/** A row for each action, which takes the next key that is pressed as its own. */
export function openKeys(services: Services, lifetime: AbortSignal): void {
  const { buttons, preferences, keyNames } = services;
  const nameOf = (action: Action): string =>
    keyNames.of(preferences.settings.keys[action] ?? DEFAULT_KEYS[action]);

  const content: DialogContent = (close, signal) => {
    const news = el(
      'p',
      { className: 'good-news steady', role: 'status' },
      'Choose an action, then press its new key.',
    );
    let awaited: Movable | null = null;

    function take(action: Movable, code: string): string {
      const isCalledOff = code === 'Escape' || deviceOf(code) !== 'keyboard';
      const purpose = isCalledOff ? undefined : keptFor(code);
      if (purpose) return `${keyNames.of(code) || 'That key'} is kept for ${purpose}. Press another, or ESC.`;
      awaited = null;
      if (isCalledOff) return 'Nothing was changed.';
      const other = keysOf(TITLES).find((it) => it !== action && nameOf(it) === keyNames.of(code));
      preferences.change({ keys: rebound(preferences.settings.keys, action, code) });
      return [action, other].flatMap((it) => (it ? `${TITLES[it]} is now ${nameOf(it)}.` : [])).join(' ');
    }

    function row(action: Movable): Choice {
      const [key, spares] = [el('kbd'), span('spares')];
      return {
        label: span('setting', TITLES[action], spares, key),
        choose() {
          awaited = action;
          news.textContent = `Press the new key for "${TITLES[action]}", or ESC.`;
        },
        refresh() {
          const [, ...others] = buttons.bindings.moving[action].filter(
            (code) => deviceOf(code) === 'keyboard',
          );
          key.textContent = awaited === action ? '...' : nameOf(action);
          spares.textContent = others.map((code) => `${keyNames.of(code)} or `).join('');
        },
      };
    }

    const reset = (): void => {
      awaited = null;
      preferences.change({ keys: {} });
      news.textContent = 'The keys are as they came.';
    };
    // Any row hands the press on, as the pointer may have moved the selection.
    const choices = [
      ...keysOf(TITLES).map(row),
      { label: 'Reset all', choose: reset },
      { label: 'Back', choose: close },
    ].map((choice): Choice => ({
      ...choice,
      takePress({ code, repeat }) {
        if (!awaited || repeat) return false;
        news.textContent = take(awaited, code);
        refreshMenu(menu);
        return true;
      },
    }));
    const menu = runMenu(choices, { back: close }, services, signal);
    menu.classList.add('compact');
    return [menu, news];
  };
  openDialog('Keys', content, services, lifetime);
}
