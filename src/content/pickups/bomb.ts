import { seconds } from '../../engine/core/units';
import { definePickup } from '../../engine/definitions';
import { throwBomb } from '../../engine/simulation/projectiles';

export const bomb = definePickup({
  kind: 'bomb',
  use(game) {
    throwBomb(game, { kind: 'bomb', fuse: seconds(1.2), strength: 6, selfHarm: 1 });
    return true;
  },
});
