import { at } from '../../../engine/core/lists';
import { seconds } from '../../../engine/core/units';
import type { BossSighting } from '../../../engine/definitions';
import { defineBoss } from '../../../generation/world/recipes';
import { performSerpent, resumeSerpent } from './cutscenes';
import { moveOf, updateSerpent } from './fight';
import { generateLair } from './lair';
import { burnAt } from './moves';
import { headBox, newSerpent, TELL_TICKS, type Serpent } from './serpentState';
import { serpentTargets } from './wounds';

/** The Arena's snake as a flying boss. Each move has a tell, and after each attack its head lies open. */
export const serpent = defineBoss({
  kind: 'serpent',
  parTicks: seconds(150),
  lair: generateLair,
  create: newSerpent,
  update: updateSerpent,
  perform: performSerpent,
  targets: serpentTargets,
  weakPoint: headBox,
  isAwake: ({ act }) => act !== 'asleep' && act !== 'entrance',
  isGone: ({ act }) => act === 'dead',
  resume: resumeSerpent,
  foresee,
});

function foresee(boss: Serpent, tick: number): BossSighting {
  const { act, ticks, path } = boss;
  if (act === 'open') return { opening: headBox(boss) };
  if (act !== 'tell' && act !== 'strike') return {};
  const strike = moveOf(boss);
  return {
    threat: {
      startsAt: tick - ticks + (act === 'tell' ? TELL_TICKS : 0),
      ticks: path.length,
      endsAt: at(path, -1),
      hurts: (box, step) => burnAt(strike, path, step, box) !== undefined,
    },
  };
}
