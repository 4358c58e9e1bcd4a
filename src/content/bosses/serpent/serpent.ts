import { overlaps } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { seconds } from '../../../engine/core/units';
import type { BossSighting } from '../../../engine/definitions';
import { defineBoss } from '../../../generation/world/recipes';
import { performSerpent, resumeSerpent } from './cutscenes';
import { moveOf, updateSerpent } from './fight';
import { generateLair } from './lair';
import { burnAt, strikeTicks } from './moves';
import { isUnmasked, platesOf } from './plates';
import { headBox, newSerpent, TELL_TICKS, type Serpent } from './serpentState';
import { shotsAt } from './shots';
import { serpentTargets } from './wounds';

/** The Arena's snake as a flying boss. Its head lies open after each attack, and its back can be ridden between them. */
export const serpent = defineBoss({
  kind: 'serpent',
  parTicks: seconds(120),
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
  const { act, ticks, path, volley } = boss;
  if (act === 'open' || act === 'fall') return { opening: headBox(boss) };
  if (act === 'soar') {
    const plates = platesOf(boss);
    const goals = isUnmasked(boss)
      ? [headBox(boss)]
      : plates.filter(({ isLit }) => !isLit).map(({ body }) => body);
    return { ride: { footholds: plates.map(({ body }) => body), goals } };
  }
  if (act !== 'tell' && act !== 'strike') return {};
  const strike = moveOf(boss);
  const isLevel =
    volley.length > 0 && volley.every(({ shot, from, toward }) => !shot.isLow && from.y === toward.y);
  return {
    threat: {
      startsAt: tick - ticks + (act === 'tell' ? TELL_TICKS : 0),
      ticks: strikeTicks(path, volley),
      endsAt: at(path, -1),
      hurts: (box, step) =>
        burnAt(strike, path, step, box) !== undefined ||
        shotsAt(volley, step).some((shot) => overlaps(shot, box)),
      parries: isLevel ? (step) => shotsAt(volley, step) : undefined,
    },
  };
}
