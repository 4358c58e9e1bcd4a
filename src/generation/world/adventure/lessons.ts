// Each new verb is taught where it is first met.
import type { Place } from '../../../engine/core/geometry';
import { at, minBy } from '../../../engine/core/lists';
import { Cell } from '../../../engine/physics/blocks';
import { crossingOf } from '../../../engine/routes/crossingTrials';
import type { Waypoint } from '../../../engine/routes/leap';
import { frontOf } from '../../../engine/world';
import type { AdventureDraft } from '../recipes';

/** Rows above its subject at which a lesson is written. */
export const LESSON_HEIGHT = 3;
/** Rows below a lantern, and columns before one that needs a dash, at which its lesson is written. */
const LESSON_DROP = 1;
const LESSON_LEAD = 5;

export function writeLessons(draft: AdventureDraft, stageNumber: number): void {
  const { content, namer, stage, roster, landscape, sites, furnishings, enemies } = draft;
  const { blocks, routes, tiles } = landscape;
  const { start } = at(tiles, 0);
  const distances = routes.from([start]);
  const teach = (places: readonly Place[], text: string): void => {
    const first = minBy(places, (place) => routes.ticksAt(place, distances));
    if (!first) return;
    furnishings.lessons.push({ place: { column: first.column, row: first.row - LESSON_HEIGHT }, text });
  };

  for (const { type } of roster.enemies) {
    const isNew = type.odds?.findIndex((odds) => odds > 0) === stageNumber;
    const homes = enemies.filter(({ kind }) => kind === type.kind).map(({ home }) => home);
    if (isNew && type.lesson) teach(homes, type.lesson);
    if (type.odds || !type.traits) continue;
    // Of a species' traits, the last is the one that most needs telling.
    teach(homes, `${namer.next()}\n${content.traits.get(at(type.traits, -1)).answer}`);
  }
  const crossed = sites.mainRoute.flatMap(({ leap }) => crossingOf(leap) ?? []);
  const startsOf = (isWanted: (waypoint: Waypoint) => boolean): Place[] =>
    crossed.filter(({ waypoints }) => waypoints.some(isWanted)).map(({ from }) => from);
  if (stageNumber === content.campaign.findIndex((it) => 'asksForSkills' in it)) {
    teach(
      startsOf(({ by }) => by === 'dash'),
      'Jump, then {dash}',
    );
    teach(
      startsOf(({ on }) => on === 'lantern'),
      'Jump, and hold {attack}',
    );
  }
  if (!stage.teaches) return;

  const leaps = sites.mainRoute.flatMap(({ leap }) => leap ?? []);
  const isThinUnder = ({ column, row }: Place): boolean => blocks.get(column, row + 1) === Cell.Thin;
  const lanterns = furnishings.highLines.flatMap((line) => line.lanterns);
  const teachAloft = (place: Place | undefined, text: string): unknown =>
    place &&
    furnishings.lessons.push({ place: { column: place.column, row: place.row + LESSON_DROP }, text });
  teachAloft(lanterns[0], 'Jump, and hold {attack}:\na lantern lifts you');
  const far = lanterns.find(({ needsDash }) => needsDash);
  teachAloft(
    far && { column: far.column - LESSON_LEAD, row: far.row },
    '{dash} dashes.\nEvery hit gives it back',
  );
  teach(
    furnishings.crates.map(({ place }) => place),
    '{attack} breaks crates',
  );
  teach(
    furnishings.secrets.flatMap(({ cracks }) => cracks.map(frontOf)),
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
