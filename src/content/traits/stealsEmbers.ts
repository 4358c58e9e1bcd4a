import { centreOf, overlaps } from '../../engine/core/geometry';
import type { Game } from '../../engine/definitions';
import { isSafe } from '../../engine/simulation/damage';
import type { Enemy } from '../../engine/state';
import { defineQuirk } from './trait';

const HANDFUL = 15;

/** Its touch takes embers, and it makes off with them. They come back when it is caught. */
export const stealsEmbers = defineQuirk({
  kind: 'stealsEmbers',
  title: 'Steals embers',
  text: 'At a touch or a bite, it fills its sack from your purse and runs.',
  cost: 1,
  excludes: ['spits', 'lobs'],
  answer: 'It steals embers. Catch it to get them back',
  update(game, enemy) {
    const { player } = game.state;
    if (!enemy.isHidden && !isSafe(player) && overlaps(enemy.body, player.body)) snatch(game, enemy);
  },
  onWounding: snatch,
});

function snatch({ state: { run }, events }: Game, thief: Enemy): void {
  if (thief.embers > 0 || run.embers === 0) return;
  thief.embers = Math.min(HANDFUL, run.embers);
  run.embers -= thief.embers;
  events.push({ kind: 'steal', at: centreOf(thief.body) });
}
