import { keysOf } from '../../src/core/lists';
import { seconds } from '../../src/core/units';
import { BIOME_ART } from '../../src/generation/art/biomes/biomes';
import { lookOf } from '../../src/generation/art/look';
import { MOODS } from '../../src/generation/art/moods';
import { generateWorld } from '../../src/generation/world/generate';
import { ADVENTURE_WORLDS, worldSeed } from '../../src/generation/world/stages';
import { createGame } from '../../src/simulation/game';
import { Rehearsal } from '../rehearsal';
import { mapSvg } from './maps';
import { shoot, type Shot, type Studio } from './studio';

/** The first seeds are shown as they open. Each later one is played until it comes to a biome, by turns. */
const OPENINGS = 4;
const BIOMES = keysOf(BIOME_ART);

/** Ticks: to be clear of the start, to look for the biome, and to wait there for an enemy. */
const PATIENCE = { start: seconds(3), biome: seconds(40), company: seconds(4) };

const tileOf = ({ atlas, state }) => atlas.tile(state.player.tile);

/** Gives half of the game if it is won before the scene is found. */
function rehearseScene(link, biome?: string) {
  const rehearsal = Rehearsal.of(link);
  const isThere = (game) => !game.state.interlude && (!biome || tileOf(game).biome === biome);
  rehearsal.autopilotFor(PATIENCE.start);
  rehearsal.autopilotUntil(isThere, PATIENCE.biome);
  rehearsal.autopilotFor(PATIENCE.start / 2);
  rehearsal.autopilotUntil(
    (game) => isThere(game) && game.state.enemies.some((enemy) => enemy.seesPlayer),
    PATIENCE.company,
  );
  if (!rehearsal.game.state.outcome) return rehearsal;

  const shorter = Rehearsal.of(link);
  shorter.autopilotFor(Math.floor(rehearsal.game.state.tick / 2));
  return shorter;
}

export async function scenesOf(studio: Studio, seeds: string[], mode) {
  const shots: Shot[] = [];
  for (const [index, seed] of seeds.entries()) {
    const rehearsal = rehearseScene(
      { seed, mode },
      index < OPENINGS ? undefined : BIOMES[index % BIOMES.length],
    );
    const { biome, palette } = lookOf(worldSeed(rehearsal.game.world), tileOf(rehearsal.game));
    const mood = keysOf(MOODS).find((name) => MOODS[name] === palette.mood) ?? 'underground';
    const scene = await studio.visit(async (player) => {
      await player.open({ seed, mode });
      const { tick, hash } = await player.page.evaluate(fastForward, rehearsal.takeSteps());
      if (hash !== rehearsal.hash) throw new Error(`The game of ${seed} strayed from its rehearsal`);
      return [await shoot(player, `${seed}: ${biome}, ${mood}, tick ${tick}`)];
    });
    shots.push(...scene);
  }
  return shots;
}

/** Presses the keys from inside the page, since real ones would each wait for a frame. */
async function fastForward(steps) {
  let down = [];
  for (const { keys, ticks } of steps) {
    for (const code of new Set([...down, ...keys])) {
      if (down.includes(code) === keys.includes(code)) continue;
      document.body.dispatchEvent(
        new KeyboardEvent(down.includes(code) ? 'keyup' : 'keydown', { code, bubbles: true }),
      );
    }
    down = keys;
    await randio.step(ticks);
  }
  return randio.state();
}

export function mapsOf(seeds: string[], mode): Shot[] {
  return seeds.map((seed, index) => {
    const stage = mode === 'adventure' ? index % ADVENTURE_WORLDS : 0;
    const { world, atlas } = createGame(generateWorld(seed, mode, { stage }), mode);
    return { caption: '', type: 'svg+xml', image: Buffer.from(mapSvg(world, atlas.routes)) };
  });
}
