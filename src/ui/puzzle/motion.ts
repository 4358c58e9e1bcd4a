/** Animates an element, unless the player has asked the browser for less motion. Its style is where it ends. */
export function animate(
  element: HTMLElement,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element.animate(keyframes, timing);
}
