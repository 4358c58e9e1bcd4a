import { clamp } from '../../engine/core/geometry';
import { MUTE_KEY } from '../../platform/input/bindings';
import { DEAD_ZONE, SLOWEST } from '../../platform/storage/settings';
import type { Services } from '../../play/services';
import { openDialog, type DialogContent } from '../dialog';
import { legend, menuHints } from '../legend';
import { optionRow, refreshMenu, runMenu, type Choice } from '../menuList';
import { showNotice } from '../notices';
import { openKeys } from './keysPanel';

const PERCENT_STEP = 10;
const ASSIST = 'An assist: it marks a record, and locks nothing.';
/** It mutes the game on an iPhone, and no page can tell. */
const SILENT_SWITCH = "Hear nothing? A phone's silent switch mutes the game too.";

/** A game in which nobody can be made invincible leaves that row out. */
export function openSettings(
  services: Services,
  lifetime: AbortSignal,
  { offersInvincible = true } = {},
): void {
  const { preferences, speakers, keyNames, overlay, gamepads } = services;

  function percentRow(
    name: string,
    key: 'music' | 'effects' | 'speed' | 'deadZone',
    { least = 0, most = 100 } = {},
    about = '',
  ): Choice {
    const now = (): number => preferences.settings[key];
    const set = (percent: number): void => preferences.change({ [key]: clamp(percent, least, most) });
    return {
      ...optionRow(
        name,
        () => `${now()}%`,
        (side) => set(now() + side * PERCENT_STEP),
      ),
      // The arrows stop at the ends, but Enter alone has to reach every value.
      choose: () => set(now() === least ? most : now() - PERCENT_STEP),
      about: () => about,
    };
  }

  function switchRow(
    name: string,
    isOn: () => boolean,
    turn: (isOn: boolean) => void,
    about: string,
  ): Choice {
    return {
      ...optionRow(
        name,
        () => (isOn() ? 'On' : 'Off'),
        () => turn(!isOn()),
      ),
      about: () => about,
    };
  }

  function fillScreen(isOn: boolean): void {
    const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.catch(() => showNotice(overlay, 'The browser refused. It may allow fullscreen after a click.'));
  }

  const content: DialogContent = (close, signal) => {
    const choices = [
      switchRow(
        'Sound',
        () => !speakers.isMuted,
        () => toggleMute(services),
        keyNames.device === 'keyboard' ? `${keyNames.of(MUTE_KEY)} does this at any time.` : SILENT_SWITCH,
      ),
      percentRow('Music', 'music'),
      percentRow('Effects', 'effects'),
      percentRow('Game speed', 'speed', { least: SLOWEST }, ASSIST),
      offersInvincible &&
        switchRow(
          'Invincible',
          () => preferences.settings.invincible,
          (invincible) => preferences.change({ invincible }),
          ASSIST,
        ),
      switchRow(
        'Clock',
        () => preferences.settings.clock,
        (clock) => preferences.change({ clock }),
        'Shows the time that counts toward a medal.',
      ),
      switchRow(
        'Shake',
        () => preferences.motion,
        (shake) => preferences.change({ shake }),
        'Also movement that is only for show.',
      ),
      switchRow(
        'Flashes',
        () => preferences.flashes,
        (flashes) => preferences.change({ flashes }),
        'Blasts and lightning.',
      ),
      document.fullscreenEnabled &&
        switchRow('Fullscreen', () => !!document.fullscreenElement, fillScreen, ''),
      keyNames.device !== 'touch' &&
        gamepads.hasSeenPad &&
        percentRow('Dead zone', 'deadZone', DEAD_ZONE, 'Raise it if a stick moves you by itself.'),
      keyNames.device !== 'touch' && { label: 'Keys', choose: () => openKeys(services, signal) },
      { label: 'Back', choose: close },
    ];
    const menu = runMenu(choices, { back: close }, services, signal);
    menu.classList.add('compact');
    // The mute key and fullscreen both change things from outside.
    for (const type of ['fullscreenchange', 'keyup'])
      document.addEventListener(type, () => refreshMenu(menu), { signal });
    return [menu, legend(() => menuHints(keyNames, true))];
  };
  openDialog('Settings', content, services, lifetime);
}

/** Turns all sound off or on, remembers it and says so. */
export function toggleMute({ speakers, saveFile, overlay, keyNames }: Services): void {
  const muted = !speakers.isMuted;
  speakers.mute(muted);
  saveFile.update(() => ({ muted }));
  const key = keyNames.among([MUTE_KEY]);
  showNotice(overlay, muted ? `Sound is off.${key && ` ${key} turns it on.`}` : 'Sound is on.');
}
