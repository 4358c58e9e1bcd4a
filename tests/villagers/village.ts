import { at } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { SETTLE_TICKS } from '../../src/engine/simulation/interludes';
import type { Speech, VillagerPlan } from '../../src/engine/world';
import { gameFrom, placeOf, type LevelOptions, type Play } from '../support/level';

/** A drawn level with a villager at `v`, whose beat runs from `<` to `>` if those are drawn. */
export function villageFrom(drawing: string, plan: Partial<VillagerPlan>, options: LevelOptions = {}): Play {
  const home = placeOf(drawing, 'v');
  const villager: VillagerPlan = {
    name: 'Vera',
    calling: 'baker',
    home,
    beat: drawing.includes('<') ? [placeOf(drawing, '<'), placeOf(drawing, '>')] : [home, home],
    script: [{ kind: 'rest', ticks: seconds(1) }],
    talk: { text: 'Good day.' },
    ...plan,
  };
  return gameFrom(drawing, {
    mode: 'adventure',
    ...options,
    furnishings: { ...options.furnishings, villagers: [villager] },
  });
}

export function villagerOf(play: Play) {
  return at(play.state.villagers, 0);
}

export function dialogueOf({ state: { interlude } }: Play) {
  if (interlude?.kind !== 'dialogue') throw new Error('Nobody is talking');
  return interlude;
}

/** Reads a speech to its end, and gives the reply with this index. */
export function reply(play: Play, index = 0): Play {
  play.wait(dialogueOf(play).speech.text.length + SETTLE_TICKS);
  for (let step = 0; step < index; step++) play.tap('down');
  return play.tap('confirm');
}

export function speechesIn(speech: Speech): Speech[] {
  return [speech, ...(speech.replies ?? []).flatMap(({ answer }) => (answer ? speechesIn(answer) : []))];
}
