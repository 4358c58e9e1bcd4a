import type { Game } from '../../engine/definitions';
import { chainGraceOf, multiplierOf } from '../../engine/simulation/chain';
import type { Chain } from '../../engine/state';
import { div, el, refiller, span } from '../../platform/display/elements';

/** Links from which it is shown: one or two come with any fight. */
const SHOWN_FROM = 3;

/** The chain's links, its multiplier, the embers that are at stake, and how long it will last on the ground. */
export class ChainMeter {
  private readonly figures = div('figures');
  private readonly fuse = div('fuse');
  readonly element = el('div', { className: 'chain', hidden: true }, this.figures, this.fuse);
  private readonly show = refiller(this.figures, ({ links, extra }: Pick<Chain, 'links' | 'extra'>) => {
    const times = multiplierOf(links);
    return [
      span('links', String(links)),
      div('stakes', div('', times > 1 ? `chain x${times}` : 'chain'), extra > 0 && div('extra', `+${extra}`)),
    ];
  });

  update(game: Game): void {
    const {
      chain: { links, extra, groundTicks },
      interlude,
    } = game.state;
    this.element.hidden = links < SHOWN_FROM || interlude !== null;
    if (this.element.hidden) return;
    this.show({ links, extra });
    this.fuse.style.scale = `${1 - groundTicks / Math.max(1, chainGraceOf(game))} 1`;
  }
}
