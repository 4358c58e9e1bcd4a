/**
 * After any of these, the page may never hear that a key or a finger came up. A locked phone sends no `blur`, nor
 * does a drag, the browser's own menu, or a Mac on its way to the full screen.
 */
const WAYS_OUT = [
  'blur',
  'pagehide',
  'visibilitychange',
  'fullscreenchange',
  'beforeprint',
  'contextmenu',
  'dragstart',
];

export function onLeaving(listener: () => void, signal?: AbortSignal): void {
  for (const type of WAYS_OUT)
    addEventListener(type, (event) => event.defaultPrevented || listener(), { signal });
}
