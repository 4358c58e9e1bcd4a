// Frames of play that nobody picked, each beside its blurred thumbnail. The hero, the way and the danger should be what is left.
import { continueGame } from '../../e2e/support/staging';
import { LOOKS } from '../../src/content/content.look';
import { seconds } from '../../src/engine/core/units';
import { DAYLIGHT, MOODS } from '../../src/generation/art/palette';
import { tileLook } from '../../src/objects/looks';
import { ADVENTURE_WORLDS } from '../../tests/support/content';
import { Rehearsal } from '../rehearsal';
import { fastForward, shoot, type Shot, type Studio } from './studio';

const MOOD_NAMES = new Map(Object.entries({ ...MOODS, ...DAYLIGHT }).map(([name, mood]) => [mood, name]));

export async function unpickedFrames(studio: Studio, seeds: string[]) {
  const shots: Shot[] = [];
  for (const [index, seed] of seeds.entries()) {
    const { game } = playedInto(seed, index);
    const { mood } = tileLook(LOOKS, game.world, game.navMap.tile(0)).palette;
    const caption = [seed, game.world.biome, MOOD_NAMES.get(mood), game.world.twist]
      .filter(Boolean)
      .join(', ');
    const [shot] = await studio.visit(async (player) => {
      // A saved game comes back at rest, so it is played on for a moment.
      const rehearsal = Rehearsal.ofSaved(game);
      await continueGame(player, game);
      rehearsal.autopilotFor(seconds(2));
      await fastForward(player, rehearsal);
      return [await shoot(player, caption)];
    });
    shots.push(shot, { ...shot, caption: '', isBlurred: true });
  }
  return shots;
}

/** The world and the moment follow from the seed's place in the list. */
function playedInto(seed: string, index: number) {
  const rehearsal = Rehearsal.ofStage(seed, index % ADVENTURE_WORLDS);
  rehearsal.autopilotFor(seconds(4 + ((index * 7) % 30)));
  return rehearsal;
}
