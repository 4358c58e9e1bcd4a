import { seconds } from '../../engine/core/units';
import { defineBoon, defineExplosive } from '../../engine/definitions';
import { BLAST_RADIUS, lob } from '../../engine/simulation/explosives';
import { show, spend } from '../powers';

const REST = seconds(2);

export const firecracker = defineExplosive({
  kind: 'firecracker',
  size: 18,
  fuse: seconds(0.6),
  radius: BLAST_RADIUS,
  strength: 3,
  harm: 0,
  isTouchy: true,
});

export const partingGift = defineBoon({
  kind: 'partingGift',
  title: 'Parting gift',
  text: 'A dash with {dash} leaves a bomb that cannot hurt you, once in 2 seconds.',
  family: 'blast',
  gives: 'blast',
  liking: 5,
  react(game, event) {
    if (event.kind !== 'dash' || !spend(game, 'partingGift', REST)) return;
    lob(game, firecracker, event.at, { x: 0, y: 0 }, false);
    show(game, 'partingGift', event.at);
  },
});
