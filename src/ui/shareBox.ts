import { el, span } from '../platform/display/elements';

/** A line that a click copies. Where even that is refused, it is left selected. */
export function shareBox(line: string): HTMLElement {
  const text = el('p', { className: 'share' }, line);
  const status = span('dim', 'Click or tap to copy');
  const copy = (): void => {
    getSelection()?.selectAllChildren(text);
    const byHand = document.body.dataset.device === 'touch' ? 'hold it, then Copy' : 'press Ctrl+C or Cmd+C';
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- itch.io denies its frames `navigator.clipboard`.
    status.textContent = document.execCommand('copy') ? 'Copied' : `Selected: ${byHand}`;
  };
  // The browser would copy the pale colour of the letters too.
  text.oncopy = (event) => {
    event.clipboardData?.setData('text/plain', line);
    event.preventDefault();
  };
  return el('div', { className: 'share-box', onclick: copy }, text, status);
}
