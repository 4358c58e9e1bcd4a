import { centreOf } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { defineHero } from '../../engine/definitions';
import { foesNear, playEffect, smite } from '../powers';
import { blade } from '../weapons/blade';

const FLARE = 5 * BLOCK;

export const lamplighter = defineHero({
  kind: 'lamplighter',
  title: 'Lamplighter',
  text: 'A lantern that you light scorches every foe near it.',
  weapon: { base: blade.kind, property: null, name: 'Old blade' },
  react(game, event, strength) {
    if (event.kind !== 'light') return;
    for (const foe of foesNear(game, event.at, FLARE)) {
      playEffect(game, 'flare', event.at, centreOf(foe.body));
      smite(foe, event.at, strength + 1, 'heavy');
    }
  },
});
