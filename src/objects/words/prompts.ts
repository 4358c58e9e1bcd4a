import { centreOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { WANTED } from '../../generation/art/gameplayColours';
import type { GearKind } from '../../generation/world/furnishings';
import type { KeyNames } from '../../platform/input/keyNames';
import { interactionAt } from '../../engine/simulation/interactions';
import type { GameEvent } from '../../engine/events';
import { feetIn, type Frame } from '../frame';
import { Rank } from './labels';

const GEAR_TIPS: Readonly<Record<GearKind, string>> = {
  blaster: '{useGear} fires the blaster',
  bomb: '{useGear} throws a bomb',
  potion: '{useGear} drinks a potion',
};
const TIP_TICKS = seconds(4);

/** Tells which key does what, where and when it matters. */
export class Prompts {
  private tip: { kind: GearKind; until: number } | undefined;

  constructor(private readonly keyNames: KeyNames) {}

  react(event: GameEvent, time: number): void {
    if (event.kind === 'loot' && event.loot !== 'heart' && event.loot !== 'life')
      this.tip = { kind: event.loot, until: time + TIP_TICKS };
  }

  draw(frame: Frame): void {
    const { game, labels, time } = frame;
    const { player, interlude, outcome } = game.state;
    if (interlude || outcome) return;
    const style = { colour: WANTED, rank: Rank.Prompt, reach: 100 };
    const interaction = interactionAt(game);
    if (interaction) {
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
    const text = isAtHand ? GEAR_TIPS[kind] : `{nextGear} takes the ${kind} in hand`;
    const { x, y } = feetIn(frame, player.body);
    if (player.bag.some((slot) => slot.kind === kind))
      labels.add({ ...style, x, y: y - 104, text: this.keyNames.fillIn(text) });
  }
}
