import type { Input } from '../core/input';
import type { Game } from './newGame';
import { updateBoonChoice, type BoonChoice } from '../../simulation/interludes/boonChoice';
import { updateCutscene, type Screening } from './interludes';
import { updateDialogue, type Dialogue } from './dialogue';
import { updateCracking, type Cracking } from './vault';

/** A state of the simulation in which the world stands still. It runs on the same keys and ticks. */
export type Interlude = Cracking | BoonChoice | Screening | Dialogue;

export function updateInterlude(game: Game, interlude: Interlude, input: Input): void {
  interlude.ticks++;
  switch (interlude.kind) {
    case 'vault':
      updateCracking(game, interlude, input);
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
