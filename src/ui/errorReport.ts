import { div, el } from '../platform/display/elements';
import { isOwnError, type Thrown } from '../platform/ownErrors';
import { seedInText } from '../platform/seeds';

/** Tells of any error of the game's that nothing expected, with the seed that would bring it about again. */
export class ErrorReport {
  constructor(
    private readonly overlay: HTMLElement,
    public currentSeed: () => string | undefined,
  ) {
    const heed = (thrown: Thrown): void => {
      if (isOwnError(thrown, { href: location.href, origin })) this.show(thrown.error ?? thrown.message);
    };
    addEventListener('error', heed);
    addEventListener('unhandledrejection', ({ reason }) => heed({ error: reason }));
  }

  show(cause: unknown): void {
    if (this.overlay.querySelector('.crash')) return;
    const seed = this.currentSeed();
    const panel = el(
      'section',
      { className: 'panel', role: 'alert' },
      el('h2', {}, 'Something broke'),
      el('p', { className: 'share' }, cause instanceof Error ? cause.message : String(cause)),
      seed && el('p', { className: 'share' }, `The seed was ${seedInText(seed)}.`),
      el('p', { className: 'dim' }, 'What was saved is kept. Reload the page to play on.'),
    );
    this.overlay.append(div('veil crash', panel));
  }
}
