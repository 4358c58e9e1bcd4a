import type { Input } from '../core/input';
import { updateDialogue, type Dialogue } from './dialogue';
import { updateBoonChoice, updateCutscene, type BoonChoice, type CutscenePlayback } from './interludes';
import type { Game } from './newGame';
import { updateVault, type VaultVisit } from './vault';

/** A state of the simulation in which the world stands still. It runs on the same keys and ticks. */
export type Interlude = VaultVisit | BoonChoice | CutscenePlayback | Dialogue;

export function updateInterlude(game: Game, interlude: Interlude, input: Input): void {
  interlude.ticks++;
  switch (interlude.kind) {
    case 'vault':
      updateVault(game, interlude, input);
      break;
    case 'boons':
      updateBoonChoice(game, interlude, input);
      break;
    case 'dialogue':
      updateDialogue(game, interlude, input);
      break;
    case 'cutscene':
      updateCutscene(game, interlude, input);
      break;
  }
}
