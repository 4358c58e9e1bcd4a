import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { stage } from './staging';

/** A bot goes after a snake that holds its course, from somewhere beside or ahead of it. Who dies first? */
export function duel(seed) {
  const random = stream(seed, 'duel');
  const { place, runToDeath } = stage(seed);
  const prey = place({ x: -600, length: random.int(10, 80) });
  const hunter = place({
    x: -600 + random.between(-150, 300),
    y: random.side() * random.between(150, 300),
    angle: random.between(-1.2, 1.2),
    length: random.int(30, 100),
    brain: { reaction: random.int(6, 22), boldness: 0, hunt: { prey: prey.id, patience: seconds(6) } },
  });
  const death = runToDeath(seconds(7));
  return death && (death.killer === hunter ? 'prey' : 'hunter');
}
