import { clamp, distance, footOf } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Lesson } from '../../generation/world/furnishings';
import type { KeyNames } from '../../platform/input/keyNames';
import { Depth } from '../depths';
import { figures } from '../figures';
import type { Frame } from '../frame';
import { Rank } from './labels';

/** px from the player within which a lesson appears. */
const NEAR = 8 * BLOCK;
const ENTRANCE_TICKS = 14;

/** Words that spring up in the world as the player comes to them, one lesson at a time. */
export class Lessons {
  private shown: { lesson: Lesson; since: number } | undefined;

  constructor(private readonly keyNames: KeyNames) {}

  draw({ game, labels, time, view }: Frame): void {
    const gapTo = ({ place }: Lesson): number => distance(footOf(place), game.state.player.body.center);
    // The one that is being read is given a head start.
    const lesson = minBy(game.world.lessons, (it) => gapTo(it) - (it === this.shown?.lesson ? BLOCK : 0));
    if (
      !lesson ||
      gapTo(lesson) > NEAR + (lesson === this.shown?.lesson ? BLOCK : 0) ||
      game.state.interlude
    ) {
      this.shown = undefined;
      return;
    }
    if (lesson !== this.shown?.lesson) this.shown = { lesson, since: time > 0 ? time : -ENTRANCE_TICKS };

    const entering = 1 - Math.min(1, (time - this.shown.since) / ENTRANCE_TICKS);
    const figure = figures.label(this.keyNames.fillIn(lesson.text), game.rules.isAdventure ? 12 : 16);
    const half = figure.picture().bounds.width / 2 + 8;
    const { x, y } = footOf(lesson.place);
    labels.put(figure, {
      x: clamp(x, view.x + half, view.x + view.width - half),
      y: y + entering ** 2 * 30 + Math.sin(time / 22) * 2,
      scaleX: 1 + Math.sin(entering * Math.PI) * 0.12,
      alpha: 1 - entering,
      depth: Depth.Lesson,
      rank: Rank.Lesson,
    });
  }
}
