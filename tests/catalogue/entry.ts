import { contains, type Place } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { checksumOf } from '../../src/engine/core/text';
import type { WorldMode } from '../../src/engine/rules';
import type { QuestPlan, Tile, World } from '../../src/engine/world';
import { ADVENTURE_WORLDS } from '../support/content';
import { sharedWorld } from '../support/sharedWorlds';

/** Every world that a seed's game is played in, in order. */
function worldsOf(seed: string, mode: WorldMode): World[] {
  const count = mode === 'adventure' ? ADVENTURE_WORLDS : 1;
  return range(count).map((stage) => sharedWorld(seed, mode, stage).world);
}

/** All that a seed decides, one fact to a line, so that a diff says what changed. */
export function catalogueEntry(seed: string, mode: WorldMode): string {
  return worldsOf(seed, mode)
    .flatMap((world, index) => [
      `"${seed}", world ${index + 1}, played by ${world.playerName}`,
      ...world.tiles.flatMap((tile) => tileLines(world, tile)),
      ...world.quests.map((quest) => `  quest: ${questText(quest)}`),
      ...furnishingLines(world),
      ...(world.exit ? [`  exit at ${placeText(world.exit)}`] : []),
      // Whatever the lines above leave out changes this.
      `  whole world ${checksum(mode === 'classic' ? withoutChain(world) : world)}\n`,
    ])
    .join('\n');
}

/** Classic's checksums are older than these lists, which it leaves empty. */
function withoutChain({ highLines, barrels, racks, machines, crossings, ...rest }: World) {
  return [highLines, barrels, racks, machines, crossings].flat().length === 0 ? rest : null;
}

function tileLines({ rows, enemies, items }: World, tile: Tile): string[] {
  const { index, biome, column, row, columns, neighbours } = tile;
  const blocks = rows.slice(row, row + tile.rows).map((text) => text.slice(column, column + columns));
  const isHere = ({ home }) => contains(tile, home);
  return [
    `  tile ${index}: ${biome}, ${columns} wide at ${placeText(tile)}, to ${neighbours.join(' ')}, blocks ${checksum(blocks)}`,
    ...enemies
      .filter(isHere)
      .map(
        ({ name, kind, elite, health, strength, defence, home }) =>
          `    ${name}: ${elite ? 'elite ' : ''}${kind} ${health}/${strength}/${defence} at ${placeText(home)}`,
      ),
    ...items
      .filter(isHere)
      .map(({ name, kind, bonus, home }) => `    ${name}: +${bonus} ${kind} at ${placeText(home)}`),
  ];
}

function furnishingLines({
  highLines,
  racks,
  crates,
  secrets,
  gates,
  villagers,
  vault,
  machines,
  finale,
}: World): string[] {
  const lootText = ({ kind, count, place }) => `${count} ${kind} at ${placeText(place)}`;
  return Object.entries({
    'high lines': highLines.map(
      ({ from, lanterns }) => `${lanterns.length} lanterns from ${placeText(from)}`,
    ),
    machines: machines.map((machine) => `${machine.kind} at ${placeText(machine)}`),
    finale: finale ? [`${finale.kind} from ${placeText(finale.start)}`] : [],
    weapons: racks.map(({ weapon }) => weapon.name),
    crates: crates.map(lootText),
    secrets: secrets.flatMap(({ loot }) => loot.map(lootText)),
    gates: gates.map(placeText),
    villagers: villagers.map(({ name }) => name),
    vault: vault ? [placeText(vault.place)] : [],
  }).flatMap(([name, list]) => (list.length > 0 ? `  ${name}: ${list.join('; ')}` : []));
}

function questText(quest: QuestPlan): string {
  switch (quest.kind) {
    case 'defeat':
      return `defeat ${quest.enemies.join(', ')}`;
    case 'visit':
    case 'beacons':
      return `${quest.kind} ${quest.zones.map(placeText).join(' and ')}`;
    case 'deliver':
      return `deliver ${quest.items.join(', ')} to ${placeText(quest.zone)}`;
  }
}

function placeText({ column, row }: Place): string {
  return `${column},${row}`;
}

function checksum(data: unknown): string {
  return checksumOf(JSON.stringify(data));
}
