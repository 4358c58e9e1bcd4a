import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { feetOf } from '../../engine/physics/arcade';
import { rebound } from '../../engine/simulation/strike';
import { targetsIn } from '../../engine/simulation/targets';
import { playEffect } from '../powers';

/** px/s of fall at which feet hurt, and px above an enemy at which they do. */
const FALL = { speed: 200, reach: 14 };
const BONUS = 1;

export const stomp = defineBoon({
  kind: 'stomp',
  title: 'Iron boots',
  text: 'Land on an enemy to hurt it and bounce off.',
  family: 'chain',
  liking: 4,
  update(game, strength) {
    const { player } = game.state;
    const { body } = player;
    if (body.velocity.y < FALL.speed) return;
    const soles = { x: body.x, y: body.bottom, width: body.width, height: FALL.reach };
    const target = targetsIn(game, soles).find((it) => it.isFoe && body.bottom < centreOf(it.body).y);
    if (!target) return;
    target.hit({ strength: strength + BONUS, side: player.facing, from: 'above' });
    rebound(game, target);
    playEffect(game, 'stomp', feetOf(body));
  },
});
