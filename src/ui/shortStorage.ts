import { el } from '../platform/display/elements';
import { showNotice } from './notices';

const WARNING =
  'This browser forgets your saves here when it quits. ' +
  'To keep them, export them from "Records and saved data" in the Menu.';

/** Says so in the Menu and the pause, and at once if the page opens on a game. */
export function warnOfShortStorage(overlay: HTMLElement, isInGame: boolean): void {
  if (!isStorageShortLived()) return;
  overlay.append(el('p', { className: 'short-storage' }, WARNING));
  if (isInGame) showNotice(overlay, WARNING);
}

/**
 * WebKit, and so every browser on an iPhone, keeps the storage of another site's frame only until it quits.
 * Nothing throws, so it can be told only by the maker's name.
 */
function isStorageShortLived(): boolean {
  // oxlint-disable-next-line typescript/no-deprecated -- Unlike the user agent, it names the engine.
  if (!navigator.vendor.startsWith('Apple')) return false;
  return Array.from(location.ancestorOrigins).some((host) => host !== location.origin);
}
