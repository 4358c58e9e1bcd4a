// Frames of play that nobody picked, each beside its blurred thumbnail. The hero, the way and the danger should be what is left.
import { continueGame } from '../../e2e/support/staging';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { minBy, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { DAYLIGHT, MOODS } from '../../src/generation/art/palette';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { tileLook } from '../../src/objects/looks';
import { ADVENTURE_WORLDS } from '../../tests/support/content';
import { Rehearsal } from '../rehearsal';
import { fastForward, shoot, type Shot, type Studio } from './studio';

const MOOD_NAMES = new Map(Object.entries({ ...MOODS, ...DAYLIGHT }).map(([name, mood]) => [mood, name]));

/** Worlds to choose from, for each frame. */
const CANDIDATES = 12;

export async function unpickedFrames(studio: Studio, seeds: string[]) {
  const shots: Shot[] = [];
  for (const [index, { seed, stage, biome, mood, twist }] of worldsFor(seeds).entries()) {
    const start = Rehearsal.ofStage(seed, stage);
    start.autopilotFor(seconds(4 + ((index * 7) % 30)));
    const caption = [seed, biome, MOOD_NAMES.get(mood), twist].filter(Boolean).join(', ');
    const [shot] = await studio.visit(async (player) => {
      // A saved game comes back at rest, so it is played on for a moment.
      const rehearsal = Rehearsal.ofSaved(start.game);
      await continueGame(player, start.game);
      rehearsal.autopilotFor(seconds(2));
      await fastForward(player, rehearsal);
      return [await shoot(player, caption)];
    });
    shots.push(shot, { ...shot, caption: '', isBlurred: true });
  }
  return shots;
}

/** The biomes take turns, each with the first world whose mood has been shown least. */
function worldsFor(seeds: string[]) {
  const candidates = range(CANDIDATES)
    .flatMap((round) => seeds.map((seed) => `${seed} ${round + 1}`))
    .map((seed, index) => worldOf(seed, index % ADVENTURE_WORLDS));
  const { kinds } = CONTENT.biomes;
  const chosen = [];
  for (const index of seeds.keys()) {
    const open = candidates.filter((it) => it.biome === kinds[index % kinds.length] && !chosen.includes(it));
    chosen.push(minBy(open, ({ mood }) => chosen.filter((it) => it.mood === mood).length));
  }
  return chosen;
}

function worldOf(seed: string, stage: number) {
  const { biome, twist } = itineraryOf(CONTENT, seed, stage);
  const world = { seed, stage, biome: biome.kind, twist: twist?.kind };
  return { ...world, mood: tileLook(LOOKS, world, { index: 0, biome: biome.kind }).palette.mood };
}
