// What an Adventure's pause shows beside its menu: the map, the build and the keys.
import { at, range } from '../engine/core/lists';
import type { Game } from '../engine/definitions';
import { heroOf, twistOf } from '../engine/simulation/stats';
import { wordsFor } from '../engine/simulation/wares';
import type { Ware } from '../engine/world';
import type { Picture } from '../generation/art/picture';
import { boonPicture } from '../generation/art/pictures/emblem';
import { fitted } from '../generation/art/pictures/parts';
import { heroArtOf } from '../objects/looks';
import { mapPicture } from '../objects/mapPicture';
import { wareFigure } from '../objects/wareFigures';
import { paintPicture } from '../platform/display/canvasPainter';
import { div, el } from '../platform/display/elements';
import type { Services } from '../play/services';
import type { Aside } from './dialog';
import { allKeys } from './hud/keyBar';
import { legend } from './legend';
import { beside, optionRow, refreshMenu } from './menuList';
import { heroPicture } from './portrait';
import { trimmed } from './trimmed';

/** px */
const MAP = { width: 640, height: 190 };
const ICON_SIZE = 40;

/** The hero, the weapon, a boon or the world's twist. */
interface Part {
  title: string;
  text: string;
  picture: Picture;
}

export interface PauseSheet {
  /** Steps through the build, for those who have no pointer. */
  row: Aside;
  sheet: (menu: HTMLElement) => HTMLElement;
}

export function pauseSheet(game: Game, services: Services): PauseSheet {
  const { keyNames } = services;
  const parts = partsOf(game, services);
  let shown = parts.length - 1;
  const [title, text] = [el('h3'), el('p')];
  const icons = parts.map(({ picture, title }) =>
    el('li', { title }, paintPicture(fitted(picture, ICON_SIZE), 2)),
  );
  const option = optionRow(
    'Build',
    () => `${shown + 1}/${parts.length}`,
    (side) => (shown = beside(range(parts.length), shown, side)),
  );
  return {
    row: {
      ...option,
      staysOpen: true,
      refresh() {
        option.refresh?.();
        icons.forEach((icon, index) => (icon.ariaCurrent = String(index === shown)));
        title.textContent = at(parts, shown).title;
        text.textContent = keyNames.fillIn(at(parts, shown).text);
      },
    },
    sheet(menu) {
      icons.forEach((icon, index) => {
        icon.onpointerenter = () => {
          shown = index;
          refreshMenu(menu);
        };
      });
      const map = Object.assign(paintPicture(mapPicture(game, MAP), 2), { role: 'img', ariaLabel: 'Map' });
      return div(
        'pause-sheet',
        map,
        el('ul', { ariaLabel: 'Build' }, ...icons),
        div('part', title, text),
        legend(() => allKeys(game, keyNames)),
      );
    },
  };
}

function partsOf(game: Game, { looks }: Services): Part[] {
  const { weapon, boons } = game.state.player;
  const [hero, twist] = [heroOf(game), twistOf(game)];
  const partOf = (ware: Ware, count = 1): Part => {
    const { title, text } = wordsFor(game.content, ware);
    const picture = wareFigure(looks, ware).picture();
    return { title: count > 1 ? `${title} x${count}` : title, text: text.join(' '), picture };
  };
  return [
    ...(hero ? [{ ...hero, picture: trimmed(heroPicture(game.world.seed, heroArtOf(game, looks))) }] : []),
    ...(twist ? [{ ...twist, picture: boonPicture(looks.twists.get(twist.kind)) }] : []),
    partOf({ sort: 'weapon', weapon }),
    ...Array.from(new Set(boons), (boon) =>
      partOf({ sort: 'boon', boon }, boons.filter((it) => it === boon).length),
    ),
  ];
}
