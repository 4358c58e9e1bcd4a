import { seconds } from '../../engine/core/units';
import { defineDevice } from '../../engine/definitions';

export const crumblingBlock = defineDevice({
  kind: 'crumblingBlock',
  letter: '%',
  odds: [1],
  crumbles: { holds: seconds(0.6), gone: seconds(2.5) },
});
