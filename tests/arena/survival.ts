import { stream } from '../../src/engine/core/random';
import { tick } from '../../src/games/arena/rules/arenaTick';
import { BOTS, FIRST_LENGTH } from '../../src/games/arena/rules/arenaTuning';
import { emptyArena } from '../../src/games/arena/rules/match';
import { spawn } from '../../src/games/arena/rules/snakeSpawning';

const STEERERS = 4;

/** Ticks for which a random steerer holds each direction. */
const WHIM = 30;

/**
 * Lets bots and random steerers share an Arena. A mean life is all the ticks that a kind lived, divided by
 * its deaths, so those still alive at the end count too.
 */
export function survival(seeds, ticks) {
  const [bots, steerers] = [0, 0].map(() => ({ ticks: 0, deaths: 0 }));
  const tallyOf = (who) => (who.brain ? bots : steerers);
  let cutOffs = 0;
  for (const seed of seeds) {
    const arena = emptyArena(seed, BOTS);
    const random = stream(seed, 'steerers');
    for (let count = 0; count < ticks; count++) {
      const wanderers = arena.contenders.filter((who) => !who.brain);
      if (wanderers.length < STEERERS) spawn(arena, FIRST_LENGTH, null);
      for (const who of wanderers.filter(({ age }) => age % WHIM === 0)) {
        const angle = random.between(0, 2 * Math.PI);
        who.will = { direction: { x: Math.cos(angle), y: Math.sin(angle) }, boost: false };
      }
      for (const who of arena.contenders) tallyOf(who).ticks++;
      for (const { who, killer } of tick(arena).filter(({ kind }) => kind === 'death')) {
        tallyOf(who).deaths++;
        if (who.brain && killer?.brain?.hunt?.prey === who.id) cutOffs++;
      }
    }
  }
  const lifeOf = (tally) => tally.ticks / tally.deaths;
  return { botLife: lifeOf(bots), steererLife: lifeOf(steerers), botDeaths: bots.deaths, cutOffs };
}
