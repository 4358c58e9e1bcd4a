/** Runs in the page. Says what is wrong with the layout of a screen. */
export function layoutFaults(isForFingers = true) {
  const THUMB = isForFingers ? 44 : 0;
  const TARGETS =
    'button, [role=button], [role=menuitem], .less, .more, .chapters li, .replies li, .bag .slot, .card, .share-box';
  const faults = [];
  const boxOf = (it) => it.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => element.ariaLabel ?? element.textContent;
  const holds = (outer, { left, top, right, bottom }) =>
    Math.min(left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom) > -1;
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;

  // A font's box reaches well above and below its letters.
  const lettersIn = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6);

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const box of shown('[data-shape] > canvas, [data-shape] > .overlay').map(boxOf))
    if (!holds(box, screen) || !holds(screen, box)) faults.push('the view does not fill the window');

  const notes = shown('.notice, .reminder, .short-storage, .unsaved, .note, .deal');
  for (const target of shown(TARGETS)) {
    const box = boxOf(target);
    if (Math.min(box.width, box.height) < THUMB) faults.push(`small: ${nameOf(target)}`);
    if (!holds(screen, box)) faults.push(`out of reach: ${nameOf(target)}`);
    if (notes.some((note) => overlap(boxOf(note), box))) faults.push(`under a note: ${nameOf(target)}`);
  }

  const lines = shown('.overlay *, .touch *, .turn').flatMap((element) =>
    [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      // The numbers that merged lie under their sum.
      .filter(() => !element.matches('.piece'))
      // A player's own seed may be of any length, and ends in dots.
      .filter(() => !element.matches('.records td:nth-child(8), .run .share'))
      .flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        return [...range.getClientRects()].map((box) => ({ element, text: node.data, box: lettersIn(box) }));
      }),
  );
  lines.forEach(({ element, text, box }, index) => {
    const frames = [element.closest('.value, .about, .seed, button, td'), element.closest('.panel')];
    if (![screen, ...frames.filter(Boolean).map(boxOf)].every((frame) => holds(frame, box)))
      faults.push(`cut off: ${text}`);
    for (const other of lines.slice(0, index))
      if (overlap(box, other.box)) faults.push(`overlapping: ${text}, ${other.text}`);
  });
  return faults;
}
