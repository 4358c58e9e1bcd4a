// Each new verb is taught where it is first met.
import type { Place } from '../../../core/geometry';
import { at, minBy } from '../../../core/lists';
import { Cell } from '../../../physics/blocks';
import type { Draft } from '../draft';
import { connectorSpot } from '../surface';
import type { EnemyKind } from '../world';

/** Blocks above its subject at which a lesson is written, and the highest row of a tile that is clear of the HUD. */
const HEIGHT = 3;
const HIGHEST_ROW = 4;

const NEW_ENEMIES: readonly (readonly [EnemyKind, string])[] = [
  ['flyer', 'Flyers swoop where you stood.\nStep aside, then strike'],
  ['shooter', 'Jump over its spit,\nor strike it with {attack}'],
];

export function writeLessons(draft: Draft, stageNumber: number): void {
  const { landscape, sites, furnishings, enemies } = draft;
  const { blocks, routes, tiles } = landscape;
  const { start } = at(tiles, 0);
  const distances = routes.from([start]);
  const teach = (places: readonly Place[], text: string): void => {
    const first = minBy(places, (place) => {
      const spot = routes.at(place);
      return (spot && distances.get(spot)) ?? Infinity;
    });
    if (!first) return;
    const top = first.row - (first.row % at(tiles, 0).rows);
    furnishings.lessons.push({
      place: { ...first, row: Math.max(top + HIGHEST_ROW, first.row - HEIGHT) },
      text,
    });
  };

  const newEnemy = NEW_ENEMIES[stageNumber - 1];
  if (newEnemy)
    teach(
      enemies.filter(({ kind }) => kind === newEnemy[0]).map(({ home }) => home),
      newEnemy[1],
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
