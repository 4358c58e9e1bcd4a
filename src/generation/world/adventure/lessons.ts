// Each new verb is taught where it is first met.
import type { Place } from '../../../engine/core/geometry';
import { at, minBy } from '../../../engine/core/lists';
import { Cell } from '../../../engine/physics/blocks';
import type { EnemyKind } from '../../../engine/world';
import type { Draft } from '../draft';
import { HUD_ROWS } from '../placement';
import { connectorSpot } from '../surface';

/** Rows above its subject at which a lesson is written. */
export const LESSON_HEIGHT = 3;

/** The enemy that each world after the first brings in. */
const NEW_ENEMIES: readonly { kind: EnemyKind; text: string }[] = [
  { kind: 'flyer', text: 'Flyers swoop where you stood.\nStep aside, then strike' },
  { kind: 'shooter', text: 'Jump over its spit,\nor strike it with {attack}' },
];

export function writeLessons(draft: Draft, stageNumber: number): void {
  const { landscape, sites, furnishings, enemies } = draft;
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

  const newEnemy = NEW_ENEMIES[stageNumber - 1];
  if (newEnemy)
    teach(
      enemies.filter(({ kind }) => kind === newEnemy.kind).map(({ home }) => home),
      newEnemy.text,
    );
  if (stageNumber > 0) return;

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
