import type { Action } from '../../engine/core/input';
import { minBy, range } from '../../engine/core/lists';
import type { Game } from '../../engine/definitions';
import { clockTicks } from '../../engine/simulation/par';
import { healthOf, statOf } from '../../engine/simulation/stats';
import type { Player } from '../../engine/state';
import { css } from '../../generation/art/colour';
import { healthColour } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { emberPicture } from '../../generation/art/pictures/firePictures';
import { HERO_ICON } from '../../generation/art/pictures/parts';
import { bonusOf } from '../../objects/actors/itemSprite';
import { paintPicture } from '../../platform/display/canvasPainter';
import { div, span } from '../../platform/display/elements';
import { clockTime } from '../../platform/wording';
import type { Services } from '../../play/services';

/** What the HUD's right-hand panel shows. */
export interface Vitals {
  health: number;
  most: number;
  lives: number | null;
  /** Null outside the Adventure. */
  embers: number | null;
  held: { name: string; kind: string; bonus: string } | null;
  bag: Player['bag'];
  /** Null unless the player has asked for it. */
  clock: string | null;
}

export function vitalsOf(game: Game, hasClock: boolean): Vitals {
  const { player, run } = game.state;
  const { held, bag } = player;
  const item = held && { name: held.name, kind: held.kind, bonus: bonusOf(game, held) };
  return {
    health: healthOf(game),
    most: statOf(game, 'health'),
    lives: run.lives,
    embers: game.rules.isAdventure ? run.embers : null,
    held: item,
    bag,
    clock: hasClock ? clockTime(clockTicks(game.state)) : null,
  };
}

export function vitalsRows(
  { health, most, lives, embers, held, bag, clock }: Vitals,
  services: Services,
): (HTMLElement | false)[] {
  const { looks } = services;
  const isClassic = embers === null;
  const pips = div('pips', ...range(most).map((pip) => span(pip < health ? 'pip full' : 'pip')));
  pips.style.setProperty('--health', css(healthColour(health / most)));
  Object.assign(pips, { role: 'img', ariaLabel: `Health ${health} of ${most}` });
  return [
    div('row', isClassic && `HP ${String(health).padStart(2)}`, pips),
    !isClassic &&
      div(
        'row',
        lives !== null && span('slot lives', icon(HERO_ICON, 'Lives'), `x${lives}`),
        span('slot embers', icon(emberPicture(), 'Embers'), String(embers)),
      ),
    bag.length > 0 && div('row bag', ...slotsOf(bag, services)),
    held
      ? div(
          'row',
          icon(looks.items.get(held.kind).picture, held.kind),
          div('', held.name, div('dim', held.bonus)),
        )
      : isClassic && div('row dim', 'Empty hands'),
    clock !== null && div('row clock', clock),
  ];
}

/** The bag turns as things are taken in hand, but its slots stay put, or a second tap would hit another. */
function slotsOf(bag: Vitals['bag'], { buttons, content, looks }: Services): HTMLElement[] {
  const slots = bag.map(({ kind, count }, index) => {
    const slot = span(
      index === 0 ? 'slot in-hand' : 'slot',
      icon(looks.pickups.get(kind).picture, kind),
      String(count),
    );
    // A click would not come while other fingers are down.
    slot.onpointerdown = () => buttons.perform(...range(index).map((): Action => 'nextGear'), 'useGear');
    return slot;
  });
  const first = minBy(bag.entries(), ([, { kind }]) => content.pickups.kinds.indexOf(kind))?.[0] ?? 0;
  return [...slots.slice(first), ...slots.slice(0, first)];
}

function icon(picture: Picture, name: string): HTMLElement {
  return Object.assign(paintPicture(picture, 2), { role: 'img', ariaLabel: name, title: name });
}
