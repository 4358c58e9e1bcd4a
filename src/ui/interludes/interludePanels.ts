import type { Box } from '../../engine/core/geometry';
import type { Game } from '../../engine/definitions';
import type { Interlude } from '../../engine/state';
import { div } from '../../platform/display/elements';
import { boonCards } from './boonCards';
import { dialogueBox } from './dialogueBox';
import { letterbox } from './letterbox';
import type { Panel, PanelServices } from './panel';
import { vaultPanel } from './vaultPanel';

type Opener<Kind extends Interlude['kind']> = (
  interlude: Extract<Interlude, { kind: Kind }>,
  game: Game,
  services: PanelServices,
  view: Box,
) => Panel;

const PANELS: { [Kind in Interlude['kind']]: Opener<Kind> } = {
  vault: vaultPanel,
  cutscene: letterbox,
  dialogue: dialogueBox,
  boons: boonCards,
};

/** Holds the panel of whichever interlude is running. */
export class InterludePanels {
  readonly element = div('interludes');
  private open: { interlude: Interlude; panel: Panel } | null = null;

  constructor(
    private readonly game: Game,
    private readonly services: PanelServices,
  ) {}

  update(view: Box): void {
    const interlude = this.game.state.outcome ? null : this.game.state.interlude;
    if (interlude !== (this.open?.interlude ?? null)) {
      const opener = interlude && (PANELS[interlude.kind] as Opener<Interlude['kind']>);
      this.open = opener && { interlude, panel: opener(interlude, this.game, this.services, view) };
      this.element.replaceChildren(this.open?.panel.element ?? '');
    }
    this.open?.panel.update();
  }
}
