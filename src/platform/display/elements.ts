type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text, never markup, so a player's words are safe anywhere. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return el('div', { className }, ...children);
}

export function span(className: string, ...children: Child[]): HTMLSpanElement {
  return el('span', { className }, ...children);
}

/** Gives a function that refills an element only when what it shows has changed. */
export function refiller<Shown>(
  element: HTMLElement,
  build: (shown: Shown) => Child[],
): (shown: Shown) => void {
  let last: string | undefined;
  return (shown) => {
    const key = JSON.stringify(shown);
    if (key === last) return;
    last = key;
    element.replaceChildren(...el('div', {}, ...build(shown)).childNodes);
  };
}

/** Animates an element, unless the player has asked for less motion. Its style is where it ends. */
export function animate(
  element: HTMLElement,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): void {
  if (!document.body.classList.contains('calm')) element.animate(keyframes, timing);
}
