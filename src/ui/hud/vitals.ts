import type { BoonKind } from '../../engine/core/boons';
import type { Action } from '../../engine/core/input';
import { minBy, range } from '../../engine/core/lists';
import { BOONS } from '../../engine/simulation/boons';
import { abilityOf, healthOf } from '../../engine/simulation/stats';
import type { GameState, Player } from '../../engine/state';
import type { GearKind, ItemPlan } from '../../engine/world';
import { css } from '../../generation/art/colour';
import { healthColour } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { boonPicture } from '../../generation/art/pictures/emblem';
import { lootPicture } from '../../generation/art/pictures/loot';
import { itemPicture } from '../../generation/art/pictures/zones';
import { paintPicture } from '../../platform/display/canvasPainter';
import { div, span } from '../../platform/display/elements';
import type { Buttons } from '../../platform/input/buttons';
import { bonusOf } from '../wording';

const SLOT_ORDER: readonly GearKind[] = ['blaster', 'bomb', 'potion'];

/** What the HUD's right-hand panel shows. */
export interface Vitals {
  health: number;
  most: number;
  lives: number | null;
  held: Omit<ItemPlan, 'home'> | null;
  bag: Player['bag'];
  boons: BoonKind[];
}

export function vitalsOf({ player, run }: GameState): Vitals {
  const { held, bag, boons } = player;
  const item = held && { name: held.name, kind: held.kind, bonus: held.bonus };
  return {
    health: healthOf(player),
    most: abilityOf(player, 'health'),
    lives: run.lives,
    held: item,
    bag,
    boons,
  };
}

export function vitalsRows(
  { health, most, lives, held, bag, boons }: Vitals,
  buttons: Buttons,
): (HTMLElement | false)[] {
  const pips = div('pips', ...range(most).map((pip) => span(pip < health ? 'pip full' : 'pip')));
  pips.style.setProperty('--health', css(healthColour(health / most)));
  return [
    div('row', `HP ${String(health).padStart(2)}`, pips),
    lives !== null &&
      div(
        'row',
        span('slot lives', icon(lootPicture('life'), 'Lives'), `x${lives}`),
        ...boons.map((boon) => icon(boonPicture(boon), BOONS[boon].title)),
      ),
    bag.length > 0 && div('row bag', ...slotsOf(bag, buttons)),
    held
      ? div('row', icon(itemPicture(held.kind), held.kind), div('', held.name, div('dim', bonusOf(held))))
      : lives === null && div('row dim', 'Empty hands'),
  ];
}

/** The bag turns as things are taken in hand, but its slots stay put, or a second tap would hit another. */
function slotsOf(bag: Vitals['bag'], buttons: Buttons): HTMLElement[] {
  const slots = bag.map(({ kind, count }, index) => {
    const slot = span(index === 0 ? 'slot in-hand' : 'slot', icon(lootPicture(kind), kind), String(count));
    // A click would not come while other fingers are down.
    slot.onpointerdown = () => buttons.perform(...range(index).map((): Action => 'nextGear'), 'useGear');
    return slot;
  });
  const first = minBy(bag.entries(), ([, { kind }]) => SLOT_ORDER.indexOf(kind))?.[0] ?? 0;
  return [...slots.slice(first), ...slots.slice(0, first)];
}

function icon(picture: Picture, name: string): HTMLElement {
  return Object.assign(paintPicture(picture, 2), { role: 'img', ariaLabel: name, title: name });
}
