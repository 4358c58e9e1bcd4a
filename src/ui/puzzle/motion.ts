/** Animates an element, unless the player has asked for less motion. Its style is where it ends. */
export function animate(
  element: HTMLElement,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): void {
  if (!document.body.classList.contains('calm')) element.animate(keyframes, timing);
}
