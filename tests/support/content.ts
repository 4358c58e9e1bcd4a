// Short cuts to the game's own content.
import { CONTENT } from '../../src/content/content';
import { Blocks } from '../../src/engine/physics/blocks';
import { SaveFormat } from '../../src/platform/storage/saveFormat';
import { resumeGame, savedWorldOf, suspend, type Suspended } from '../../src/platform/storage/suspendedGame';
import { sharedLeaps } from './sharedWorlds';

export const LAIR_STAGE = CONTENT.campaign.findIndex((stage) => 'boss' in stage);

/** The worlds before the lair. */
export const ADVENTURE_WORLDS = LAIR_STAGE;

/** The modes whose first worlds differ. Endless begins with the Adventure's. */
export const DISTINCT_MODES = ['classic', 'adventure'] as const;

export function blocksFrom(rows: readonly string[]): Blocks {
  return Blocks.fromRows(rows, CONTENT.devices.all);
}

export function terrainKit(biome: string, stage = 0, difficulty = CONTENT.campaign[stage].difficulty) {
  return { content: CONTENT, biome: CONTENT.biomes.get(biome), stage, difficulty };
}

/** The game that a suspended one comes back as. */
export function resumed(suspended: Suspended, content = CONTENT) {
  const world = savedWorldOf(content, suspended);
  const leaps = sharedLeaps(world, content);
  return resumeGame(content, suspended, { world, leaps });
}

/** A game after it has been stored as text and opened again. */
export function reloaded(game) {
  const format = new SaveFormat(game.content, []);
  const text = format.stringify({
    ...format.fresh,
    suspended: [suspend(game, game.rules.isEndless ? 'endless' : 'adventure')],
  });
  return resumed(format.parse(text).suspended[0], game.content);
}
