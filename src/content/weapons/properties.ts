import { centreOf, padded, sideOf } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { defineProperty } from '../../engine/definitions';
import { allIn } from '../../engine/physics/reach';
import { chill, ignite } from '../../engine/simulation/elements';
import { targetsIn } from '../../engine/simulation/targets';
import { playEffect } from '../powers';

// What a weapon may have beside its base.

export const burning = defineProperty({
  kind: 'burning',
  title: 'Burning',
  text: 'It sets them on fire',
  gives: 'fire',
  onHit: ignite,
});

export const freezing = defineProperty({
  kind: 'freezing',
  title: 'Frost',
  text: 'It freezes them. Ice slides, and bears you',
  gives: 'frost',
  onHit: chill,
});

const ARC_REACH = 4 * BLOCK;

export const arcing = defineProperty({
  kind: 'arcing',
  title: 'Storm',
  text: 'It arcs to the next foe',
  onHit(game, { name, body }, { strength }) {
    const around = padded(body, ARC_REACH);
    const next = allIn(around, body, targetsIn(game, around), game.blocks).find(
      (it) => it.isFoe && it.name !== name,
    );
    if (!next) return;
    playEffect(game, 'arc', centreOf(body), centreOf(next.body));
    next.hit({ strength, side: sideOf(next.body.x - body.x), from: 'everywhere' });
  },
});

export const gusting = defineProperty({
  kind: 'gusting',
  title: 'Gale',
  text: 'Every blow sends them flying',
  onHit: (game, { body }) => playEffect(game, 'gust', centreOf(body)),
  shapeBlow(_, __, blow) {
    blow.force = 'flinging';
  },
});

export const piercing = defineProperty({
  kind: 'piercing',
  title: 'Ghost',
  text: 'It passes shields, and breaks off attacks',
  onHit: (game, { body }) => playEffect(game, 'pierce', centreOf(body)),
  shapeBlow(_, __, blow) {
    blow.from ??= 'everywhere';
    blow.force ??= 'heavy';
  },
});

export const backstabbing = defineProperty({
  kind: 'backstabbing',
  title: 'Shadow',
  text: 'Three times the harm from behind',
  shapeBlow(game, { enemy, boss, body }, blow) {
    if ((enemy ?? boss)?.facing !== blow.side || blow.from) return;
    blow.strength *= 3;
    playEffect(game, 'backstab', centreOf(body));
  },
});
