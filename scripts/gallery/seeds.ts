import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { keysOf } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { worldSeed } from '../../src/engine/world';
import { MOODS } from '../../src/generation/art/palette';
import { generateWorld } from '../../src/generation/world/generate';
import { ADVENTURE_WORLDS } from '../../tests/support/content';
import { lookIn } from '../../tests/support/looks';
import { Rehearsal } from '../rehearsal';
import { mapSvg } from './maps';
import { fastForward, shoot, type Shot, type Studio } from './studio';

const BIOMES = LOOKS.biomes.kinds;

/** Ticks: to be well inside a tile, to look for the tile, and to wait there for an enemy. */
const PATIENCE = { inside: seconds(2), tile: seconds(40), company: seconds(4) };

const tileOf = ({ navMap, state }) => navMap.tile(state.player.tile);

function moodOf(world, tile) {
  const { mood } = lookIn(worldSeed(world), tile).palette;
  return keysOf(MOODS).find((name) => MOODS[name] === mood) ?? 'underground';
}

/** Plays to a mood that is not yet shown, if the world has one, or else to a biome. A game won by then is halved. */
function rehearseScene(link, biome: string, shown: ReadonlySet<string>) {
  const rehearsal = Rehearsal.of(link);
  const { game } = rehearsal;
  rehearsal.autopilotUntil(({ world }) => !world.camp);
  const fresh = game.world.tiles.filter((tile) => !shown.has(moodOf(game.world, tile)));
  const wanted = fresh.length > 0 ? fresh : game.world.tiles.filter((tile) => tile.biome === biome);
  const isThere = () => !game.state.interlude && wanted.some(({ index }) => index === tileOf(game).index);
  rehearsal.autopilotUntil(isThere, PATIENCE.tile);
  rehearsal.autopilotFor(PATIENCE.inside);
  rehearsal.autopilotUntil(
    () => isThere() && game.state.enemies.some((enemy) => enemy.seesPlayer),
    PATIENCE.company,
  );
  // The picture fades in after a cut-scene.
  while (game.state.interlude && rehearsal.autopilotUntil(({ state }) => !state.interlude))
    rehearsal.autopilotFor(seconds(1));
  if (!game.state.outcome) return rehearsal;

  const shorter = Rehearsal.of(link);
  shorter.autopilotFor(Math.floor(game.state.tick / 2));
  return shorter;
}

export async function scenesOf(studio: Studio, seeds: string[], mode) {
  const shots: Shot[] = [];
  const shown = new Set<string>();
  for (const [index, seed] of seeds.entries()) {
    const rehearsal = rehearseScene({ seed, mode }, BIOMES[index % BIOMES.length], shown);
    const tile = tileOf(rehearsal.game);
    const mood = moodOf(rehearsal.game.world, tile);
    shown.add(mood);
    const scene = await studio.visit(async (player) => {
      await player.open({ seed, mode });
      const { tick } = await fastForward(player, rehearsal);
      return [await shoot(player, `${seed}: ${tile.biome}, ${mood}, tick ${tick}`)];
    });
    shots.push(...scene);
  }
  return shots;
}

export function mapsOf(seeds: string[], mode): Shot[] {
  return seeds.map((seed, index) => {
    const stage = mode === 'adventure' ? index % ADVENTURE_WORLDS : 0;
    const game = createGame(CONTENT, generateWorld(CONTENT, seed, mode, { stage }), mode);
    return { caption: '', type: 'svg+xml', image: Buffer.from(mapSvg(game)) };
  });
}
