import type { Services } from '../play/services';
import { ask, type Question } from './dialog';
import { openSettings } from './settings/settingsPanel';

/** Asks a game's question, and offers the settings. `resume` is called before any answer is heeded. */
export function showPause(
  question: Question,
  services: Services,
  lifetime: AbortSignal,
  resume: () => void,
): void {
  const aside = { label: 'Settings', choose: () => openSettings(services, lifetime) };
  ask({ ...question, title: 'Paused', no: 'Keep playing', aside }, services, lifetime, () => {
    services.buttons.forgetPresses();
    resume();
  });
}
