import { opposite, sideOf } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { seconds } from '../../engine/core/units';
import { weaponWare } from '../../generation/world/adventure/armoury';
import { SEALED_LOFT } from '../../generation/world/adventure/sideRooms';
import { defineRoom, scaledByWealth } from '../../generation/world/recipes';

/** Of what a camp would ask. */
const DISCOUNT = 0.5;

/** Columns between its wares. */
const PITCH = 2;

export const hiddenShop = defineRoom({
  kind: 'hiddenShop',
  title: 'Hidden shop',
  text: 'Behind a cracked wall, everything is half price.',
  parTicks: seconds(16),
  site: SEALED_LOFT,

  plan({ content, stage, namer, furnishings }, { place, area }, random) {
    const { shop } = content;
    const inward = sideOf(area.column - place.column);
    const cells = range(area.rows).flatMap((down) =>
      range(area.columns).map((across) => ({ column: area.column + across, row: area.row + down })),
    );
    furnishings.secrets.push({
      cracks: [{ ...place, column: place.column + inward, face: opposite(inward) }],
      cells,
      loot: [],
    });

    const goods = [random.pick(shop.gear), random.pick(shop.staples)];
    const wares = [
      { ware: weaponWare(content, random, namer), price: shop.weapon },
      ...goods.map(({ prize, price }) => ({ ware: { sort: 'pickup', prize } as const, price })),
    ];
    return {
      wares: wares.map(({ ware, price }, index) => ({
        place: { ...place, column: place.column + inward * PITCH * (index + 1.5) },
        ware,
        price: scaledByWealth(price * DISCOUNT, stage.wealth),
        group: null,
      })),
    };
  },

  terms: () => ({ price: 'Break the wall', prize: 'Wares at half price' }),

  update({ state, blocks }, room) {
    if (blocks.isSolid(room.area.column, room.area.row)) return;
    room.phase = 'over';
    state.offers = [...state.offers, ...room.wares];
  },

  goal: () => null,
});
