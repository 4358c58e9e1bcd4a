import { seconds } from '../../engine/core/units';
import { defineBoon, defineExplosive } from '../../engine/definitions';
import { BLAST_RADIUS, lob } from '../../engine/simulation/explosives';
import { playEffect, tryCooldown } from '../powers';

const COOLDOWN_SECONDS = 2;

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
  text: `A dash with {dash} leaves a bomb that cannot hurt you, once in ${COOLDOWN_SECONDS} seconds.`,
  family: 'blast',
  gives: 'blast',
  liking: 5,
  react(game, event) {
    if (event.kind !== 'dash' || !tryCooldown(game, 'partingGift', seconds(COOLDOWN_SECONDS))) return;
    lob(game, firecracker, event.at, { x: 0, y: 0 }, false);
    playEffect(game, 'partingGift', event.at);
  },
});
