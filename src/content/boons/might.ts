import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { playEffect } from '../powers';

export const might = defineBoon({
  kind: 'might',
  title: 'Might',
  text: '+1 strength, for strikes and for every other boon.',
  family: 'steel',
  stacks: true,
  liking: 8,
  stats: { strength: 1 },
  onHit: (game, { body }) => playEffect(game, 'might', centreOf(body)),
});
