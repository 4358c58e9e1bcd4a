import { seconds } from '../../src/core/units';
import { generateWorld } from '../../src/generation/world/generate';
import { ADVENTURE_WORLDS } from '../../src/generation/world/stages';
import { createGame } from '../../src/simulation/game';
import { Rehearsal } from '../rehearsal';
import { mapSvg } from './maps';
import { shoot, type Shot, type Studio } from './studio';

/** Each seed is played a little further than the last, so that the sheet shows more than first tiles. */
const PLAYED = { first: seconds(3), further: seconds(1) };

/** Plays until an enemy is about after so many ticks, or half the game if it is won before that. */
function rehearseScene(link, ticks: number) {
  const rehearsal = Rehearsal.of(link);
  const hasCompany = ({ state }) =>
    state.tick >= ticks && !state.interlude && state.enemies.some((enemy) => enemy.seesPlayer);
  if (rehearsal.autopilotUntil(hasCompany, ticks + seconds(10)) || !rehearsal.game.state.outcome)
    return rehearsal;

  const shorter = Rehearsal.of(link);
  shorter.autopilotFor(Math.floor(rehearsal.game.state.tick / 2));
  return shorter;
}

export async function scenesOf(studio: Studio, seeds: string[], mode) {
  const shots: Shot[] = [];
  for (const [index, seed] of seeds.entries()) {
    const rehearsal = rehearseScene({ seed, mode }, PLAYED.first + index * PLAYED.further);
    const scene = await studio.visit(async (player) => {
      await player.open({ seed, mode });
      const { tick, tile } = await player.playOn(rehearsal.takeSteps());
      return [await shoot(player, `${seed}: tile ${tile}, tick ${tick}`)];
    });
    shots.push(...scene);
  }
  return shots;
}

export function mapsOf(seeds: string[], mode): Shot[] {
  return seeds.map((seed, index) => {
    const stage = mode === 'adventure' ? index % ADVENTURE_WORLDS : 0;
    const { world, atlas } = createGame(generateWorld(seed, mode, { stage }), mode);
    return { caption: '', type: 'svg+xml', image: Buffer.from(mapSvg(world, atlas.routes)) };
  });
}
