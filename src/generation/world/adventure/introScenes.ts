import { boxOf, centreOf } from '../../../engine/core/geometry';
import { at, minBy } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import type { CameraShot, Cutscene, World } from '../../../engine/world';
import type { AdventureDraft } from '../recipes';
import { phrase } from './village/grammar';

const TITLE_TICKS = seconds(1.6);
/** Shared between the goals. */
const GOALS_TICKS = seconds(5);
const GATE_TICKS = seconds(1.2);

/** Columns into the first world at which its glimpse is sprung: a new player gets to run about first. */
const FIRST_GLIMPSE_COLUMN = 28;

/** Columns from a switch beyond which its gate may be off the screen. */
const IN_SIGHT = 11;

const PLACE_NAME = '[Vale|Reach|Hollow|Heights|Downs|Crossing|Wilds|Marches|Steps|End]';

/** Adds the glimpse that opens a world, and a look at each gate that opens out of sight. */
export function addScenes(draft: AdventureDraft, world: World): void {
  for (const { area, script } of world.triggers) {
    for (const { after, deed } of [...script]) {
      const gate = deed.kind === 'openGate' && at(world.gates, deed.gate);
      if (!gate || Math.abs(gate.column - area.column) <= IN_SIGHT) continue;
      const foot = { column: gate.column, row: gate.row + gate.rows - 1 };
      const shots = [{ look: centreOf(boxOf(foot)), ticks: GATE_TICKS, caption: 'The gate is open' }];
      script.push({ after, deed: { kind: 'scene', cutscene: { shots } } });
    }
  }

  const { start, row, rows } = at(world.tiles, 0);
  const column = start.column + (draft.stage.teaches ? FIRST_GLIMPSE_COLUMN : 0);
  const cutscene = glimpse(draft, world);
  const script = [{ after: 0, deed: { kind: 'scene', cutscene, whenCalm: true } } as const];
  world.triggers.push({ by: 'area', area: { column, row, columns: 1, rows }, script });
}

function glimpse({ content, seed, namer }: AdventureDraft, world: World): Cutscene {
  const sights = world.quests.flatMap(
    (quest) => minBy(content.quests.get(quest.kind).sights(world, quest), ({ place }) => place.column) ?? [],
  );
  sights.sort((a, b) => a.place.column - b.place.column);
  if (world.exit) sights.push({ place: world.exit, caption: 'Then the way out will open' });

  const opening: CameraShot = {
    ticks: TITLE_TICKS,
    title: `World ${world.stage + 1}`,
    caption: `${namer.next()} ${phrase(stream(seed, 'place'), PLACE_NAME)}`,
  };
  const ticks = Math.floor(GOALS_TICKS / sights.length);
  return {
    shots: [
      opening,
      ...sights.map(({ place, caption }) => ({
        look: centreOf(boxOf(place)),
        ticks,
        caption,
        isPointedAt: true,
      })),
    ],
  };
}
