// Each new verb is taught where it is first met.
import type { Place } from '../../../engine/core/geometry';
import { at, minBy } from '../../../engine/core/lists';
import { Cell } from '../../../engine/physics/blocks';
import { HUD_ROWS } from '../placement';
import type { AdventureDraft } from '../recipes';
import { connectorSpot } from '../surface';

/** Rows above its subject at which a lesson is written. */
export const LESSON_HEIGHT = 3;

export function writeLessons(draft: AdventureDraft, stageNumber: number): void {
  const { stage, roster, landscape, sites, furnishings, enemies } = draft;
  const { blocks, routes, tiles } = landscape;
  const { start } = at(tiles, 0);
  const distances = routes.from([start]);
  const teach = (places: readonly Place[], text: string): void => {
    const first = minBy(places, (place) => routes.ticksAt(place, distances));
    if (!first) return;
    const top = first.row - (first.row % at(tiles, 0).rows);
    furnishings.lessons.push({
      place: { ...first, row: Math.max(top + HUD_ROWS, first.row - LESSON_HEIGHT) },
      text,
    });
  };

  for (const { type } of roster.enemies) {
    const isNew = type.odds.findIndex((odds) => odds > 0) === stageNumber;
    const homes = enemies.filter(({ kind }) => kind === type.kind).map(({ home }) => home);
    if (isNew && type.lesson) teach(homes, type.lesson);
  }
  if (!stage.teaches) return;

  const leaps = sites.mainRoute.flatMap(({ leap }) => leap ?? []);
  const isThinUnder = ({ column, row }: Place): boolean => blocks.get(column, row + 1) === Cell.Thin;
  const { column, row } = connectorSpot(at(tiles, 0), -1);
  teach([{ column: column + 4, row }], '{dash} dashes, in the air too.\nNothing hurts you in a dash');
  teach(
    furnishings.crates.map(({ place }) => place),
    '{attack} breaks crates',
  );
  teach(
    furnishings.secrets.flatMap(({ cracks }) =>
      cracks.map((crack) => ({ ...crack, column: crack.column + crack.face })),
    ),
    'A cracked block!\nStrike it, or use a bomb',
  );
  teach(
    leaps.filter(({ style }) => style.kind === 'climb').map(({ from }) => from),
    'Press {jump} on each wall\nin turn to climb',
  );
  teach(
    leaps.filter(({ from, style }) => style.kind === 'step' && isThinUnder(from)).map(({ from }) => from),
    '{down} drops through\nthin platforms',
  );
}
