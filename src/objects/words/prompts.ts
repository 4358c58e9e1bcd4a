import { centreOf, clamp, distance, footOf } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import type { GameEvent } from '../../engine/events';
import { interactionAt } from '../../engine/simulation/interactions';
import type { Lesson } from '../../engine/world';
import { WANTED } from '../../generation/art/gameplayColours';
import type { KeyNames } from '../../platform/input/keyNames';
import { Depth } from '../depths';
import { figures } from '../figures';
import { feetIn, type Frame } from '../frame';
import type { Looks } from '../looks';
import { zoomOf } from '../zoom';
import { Rank } from './labels';

const TIP_TICKS = seconds(4);

/** Tells which key does what, where and when it matters. */
export class Prompts {
  private tip: { kind: string; text: string; until: number } | undefined;

  constructor(
    private readonly keyNames: KeyNames,
    private readonly looks: Looks,
  ) {}

  react(event: GameEvent, time: number): void {
    if (event.kind !== 'loot') return;
    const text = this.looks.pickups.get(event.loot).tip;
    if (text) this.tip = { kind: event.loot, text, until: time + TIP_TICKS };
  }

  draw(frame: Frame): void {
    const { game, labels, time } = frame;
    const { player, interlude, outcome } = game.state;
    if (interlude || outcome) return;
    const style = { colour: WANTED, rank: Rank.Prompt, reach: 100 };
    const interaction = interactionAt(game);
    // A deal's card tells its key.
    if (interaction && !interaction.isDeal) {
      const { box, verb } = interaction;
      labels.add({
        ...style,
        x: centreOf(box).x,
        y: box.y - 24,
        text: this.keyNames.fillIn(`{use} ${verb}`),
      });
    }

    if (!this.tip || time > this.tip.until || game.world.stage > 0) return;
    const { kind } = this.tip;
    // A tap on a slot uses what is in it, in hand or not.
    const isAtHand = player.bag[0]?.kind === kind || this.keyNames.device === 'touch';
    const text = isAtHand ? this.tip.text : `{nextGear} takes the ${kind} in hand`;
    const { x, y } = feetIn(frame, player.body);
    if (player.bag.some((slot) => slot.kind === kind))
      labels.add({ ...style, x, y: y - 104, text: this.keyNames.fillIn(text) });
  }
}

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
    const figure = figures.label(
      this.keyNames.fillIn(lesson.text),
      (game.mode === 'intro' ? 16 : 12) / zoomOf(game),
    );
    const half = figure.picture().bounds.width / 2 + 8;
    const { x, y } = footOf(lesson.place);
    labels.put(figure, {
      x: clamp(x, view.x + half, view.x + view.width - half),
      y: y + entering ** 2 * 30 + Math.sin(time / 22) * 2,
      scaleX: 1 + Math.sin(entering * Math.PI) * 0.12,
      alpha: 1 - entering,
      // Over creatures, and behind the player, for whom it would otherwise fade.
      depth: Depth.Effect,
      rank: Rank.Lesson,
    });
  }
}
