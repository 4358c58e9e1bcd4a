import { defineBoon } from '../../engine/definitions';
import { ignite } from '../../engine/simulation/elements';
import { foesNear, playEffect } from '../powers';

const WIDENING = 1.5;

export const blackPowder = defineBoon({
  kind: 'blackPowder',
  title: 'Black powder',
  text: "Your boons' blasts reach half as far again, and set fire to foes.",
  family: 'blast',
  needs: 'blast',
  gives: 'fire',
  liking: 5,
  modifies: { blastRadius: (radius) => radius * WIDENING },
  react(game, event) {
    if (event.kind !== 'blast' || !event.isSafe) return;
    for (const foe of foesNear(game, event.at, event.radius)) ignite(game, foe);
    playEffect(game, 'blackPowder', event.at);
  },
});
