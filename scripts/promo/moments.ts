// Finds the tick of the autopilot's game that makes the best picture.
import { FLOOR, type Act } from '../../src/content/bosses/serpent/serpentState';
import { centreOf, distance, overlaps, padded, type Box } from '../../src/engine/core/geometry';
import { seconds } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { Camera } from '../../src/objects/camera';
import { Rehearsal } from '../rehearsal';

/** Scores what is in view, or gives 0 for a tick that will not do. It is asked once for each tick, in order. */
export type Judge = (game: Game, view: Box) => number;

/** Ticks of a world's play among which the best is sought. */
const SEARCHED = seconds(45);

/** Ticks before which no picture is taken, for the camera to settle and dust to rise. */
const LEAD_IN = seconds(1);

/** px from the view's sides, and from its top and bottom, that are clear of the HUD. */
const CLEAR = { x: 200, y: 130 };

/** Ticks after a blow in which its sparks are out. */
const SPARKS = { from: 3, to: 5 };

/** px from the player within which an enemy is part of the fight. */
const FIGHT_REACH = 300;

/** px within which two creatures and their names hide each other. */
const ELBOW_ROOM = 56;

/** px above the floor at which the serpent's head is clear of bushes. */
const HEAD_ROOM = 120;

/** A blow struck in the air, among as many creatures as may be. */
export function fight(): Judge {
  let struckAt = -Infinity;
  return ({ state: { tick, player, enemies, villagers }, events }, view) => {
    if (events.some((event) => event.kind === 'hit' && event.who !== 'player')) struckAt = tick;
    const middle = padded(view, -CLEAR.x, -CLEAR.y);

    if (!overlaps(player.body, middle)) return 0;

    const seen = [...enemies, ...villagers].filter(({ body }) => overlaps(body, padded(view, -60)));
    const near = enemies.filter(({ body }) => distance(body.center, player.body.center) < FIGHT_REACH);
    const hidden = seen.filter((one) =>
      [player, ...seen].some(
        (other) => other !== one && distance(one.body.center, other.body.center) < ELBOW_ROOM,
      ),
    );
    const hasSparks = tick >= struckAt + SPARKS.from && tick <= struckAt + SPARKS.to;
    const offCentre = distance(player.body.center, centreOf(view)) / FIGHT_REACH;
    return (
      2 +
      seen.length +
      near.length -
      3 * hidden.length +
      (player.grounded ? 0 : 3) +
      (hasSparks ? 4 : 0) -
      offCentre
    );
  };
}

/** The serpent in some act, facing the player, with as much of it as may be in the part of the view that is kept. */
export function serpentIn(act: Act, kept = (_game: Game, view: Box) => view): Judge {
  return (game, view) => {
    const { boss: serpent, player } = game.state;
    const { head, heading, segments } = serpent.snake;
    const part = padded(kept(game, view), -ELBOW_ROOM);
    const isClear = (point) =>
      point.y < FLOOR - HEAD_ROOM && overlaps({ ...point, width: 0, height: 0 }, part);
    if (serpent.act !== act || !isClear(head) || !overlaps(player.body, part)) return 0;
    const facing = (player.body.center.x - head.x) * heading.x + (player.body.center.y - head.y) * heading.y;
    const aim = facing / distance(player.body.center, head);
    return segments.filter(isClear).length * (1 + aim) * (player.grounded ? 1 : 1.2);
  };
}

/**
 * The game at its start, a rehearsal that has played on to its best tick, and the view then.
 * It is played from the start because a save holds no attack under way, and would lead to another picture.
 */
export function bestMoment(seed: string, stage: number, judge: Judge) {
  const { game: start } = Rehearsal.ofStage(seed, stage);
  const search = Rehearsal.ofSaved(start);
  const camera = new Camera(search.game);
  const steps = [];
  let best = { score: 0, tick: 0, view: null };
  search.autopilotUntil((game) => {
    const { tick, player, interlude } = game.state;
    if (game.world.camp) return true;
    steps.push(...search.takeSteps());
    camera.tick();
    const view = camera.view(1);
    const score = judge(game, view);
    // A player who has been hurt blinks.
    if (score > best.score && tick > LEAD_IN && !interlude && !player.dead && player.safeTicks === 0)
      best = { score, tick, view };
  }, SEARCHED);
  if (!best.view)
    throw new Error(`No tick of "${seed}" makes the picture that is wanted. Name another seed.`);

  const rehearsal = Rehearsal.ofSaved(start);
  rehearsal.follow(steps.slice(0, best.tick));
  return { start, rehearsal, view: best.view };
}
