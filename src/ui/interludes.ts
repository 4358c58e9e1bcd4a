import type { KeyNames } from '../input/keyNames';
import type { Game } from '../simulation/game';
import type { Interlude } from '../simulation/interludes/interlude';
import { boonCards } from './boonCards';
import { dialogueBox } from './dialogueBox';
import { div, refiller } from './elements';
import { letterbox } from './letterbox';
import { vaultPanel } from './vaultPanel';

/** Shows one interlude for as long as it lasts. The simulation takes the keys; a panel only shows. */
export interface Panel {
  element: HTMLElement;
  update(): void;
}

type Opener<Kind extends Interlude['kind']> = (
  interlude: Extract<Interlude, { kind: Kind }>,
  game: Game,
  keyNames: KeyNames,
) => Panel;

const PANELS: { [Kind in Interlude['kind']]: Opener<Kind> } = {
  vault: vaultPanel,
  cutscene: letterbox,
  dialogue: dialogueBox,
  boons(choice, game, keyNames) {
    const element = div('veil');
    const show = refiller(element, (selected: number) => [
      boonCards({ ...choice, selected }, game.world.stage, keyNames),
    ]);
    return { element, update: () => show(choice.selected) };
  },
};

/** Holds the panel of whichever interlude is running. */
export class Interludes {
  readonly element = div('interludes');
  private open: { interlude: Interlude; panel: Panel } | null = null;

  constructor(
    private readonly game: Game,
    private readonly keyNames: KeyNames,
  ) {}

  update(): void {
    const interlude = this.game.state.outcome ? null : this.game.state.interlude;
    if (interlude !== (this.open?.interlude ?? null)) {
      const opener = interlude && (PANELS[interlude.kind] as Opener<Interlude['kind']>);
      this.open = opener && { interlude, panel: opener(interlude, this.game, this.keyNames) };
      this.element.replaceChildren(this.open?.panel.element ?? '');
    }
    this.open?.panel.update();
  }
}
