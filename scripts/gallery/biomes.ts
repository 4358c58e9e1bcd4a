// Sheets of the Adventure's biomes: their maps, and strips that follow a pilot through them.
import { continueGame } from '../../e2e/support/staging';
import { Autopilot } from '../../src/autopilot/autopilot';
import { SKILLS } from '../../src/autopilot/skill';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { ADVENTURE_WORLDS, resumed } from '../../tests/support/content';
import { Rehearsal } from '../rehearsal';
import { mapSvg, silhouetteSvg } from './maps';
import { fastForward, shoot, type Shot, type Studio } from './studio';

/** Worlds of each biome that a reader is asked to name. */
const SILHOUETTES_EACH = 5;

/** Frames that follow a world, and the ticks between them. */
const STRIP = { frames: 40, apart: seconds(3.5) };

/** Those worlds of the seeds prefix1, prefix2 and so on that are in a biome. */
function* worldsIn(biome: string, prefix: string) {
  for (let number = 1; ; number++) {
    const [seed, stage] = [prefix + number, number % ADVENTURE_WORLDS];
    if (itineraryOf(CONTENT, seed, stage).biome.kind === biome) yield Rehearsal.ofStage(seed, stage);
  }
}

function svgShot(svg: string, caption = ''): Shot {
  return { caption, type: 'svg+xml', image: Buffer.from(svg) };
}

export function biomeMaps([prefix]: string[]): Shot[] {
  return CONTENT.biomes.kinds.map((biome) => {
    const [{ game }] = worldsIn(biome, prefix);
    return svgShot(mapSvg(game));
  });
}

/** In a shuffled order, which is printed so that a reader's answers can be marked. */
export function silhouettes([prefix]: string[]): Shot[] {
  const games = CONTENT.biomes.kinds.flatMap((biome) => {
    const worlds = worldsIn(biome, prefix);
    return range(SILHOUETTES_EACH).map(() => worlds.next().value.game);
  });
  const shuffled = stream(prefix, 'silhouettes').shuffled(games);
  console.log(shuffled.map(({ world }, index) => `${index + 1} ${world.biome}`).join(', '));
  return shuffled.map((game, index) => svgShot(silhouetteSvg(game), `${index + 1}`));
}

/** The grounded pilot, from the start of a world to its end. */
function follow(studio: Studio, biome: string, prefix: string) {
  const [{ game }] = worldsIn(biome, prefix);
  // The page gets it by way of a save, and so must the rehearsal.
  const rehearsal = new Rehearsal(resumed(suspend(game, 'adventure')));
  const { state, world } = rehearsal.game;
  const autopilot = new Autopilot(rehearsal.game, SKILLS.grounded);
  return studio.visit(async (player) => {
    const shots: Shot[] = [];
    await continueGame(player, game);
    while (shots.length < STRIP.frames) {
      for (let left = STRIP.apart; left > 0; left--) rehearsal.hold(autopilot.keys());
      if (rehearsal.game.world !== world || state.outcome) break;
      await fastForward(player, rehearsal);
      shots.push(await shoot(player, `${world.seed}, world ${world.stage + 1}: tick ${state.tick}`));
    }
    return shots;
  });
}

export const BIOME_STRIPS = Object.fromEntries(
  CONTENT.biomes.kinds.map((biome) => [
    biome,
    { columns: 4, take: (studio, [prefix]) => follow(studio, biome, prefix) },
  ]),
);
