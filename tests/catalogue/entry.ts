import { CONTENT } from '../../src/content/content';
import { contains, type Place } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { checksumOf } from '../../src/engine/core/text';
import type { WorldMode } from '../../src/engine/rules';
import { wordsFor } from '../../src/engine/simulation/wares';
import type { QuestPlan, Tile, World } from '../../src/engine/world';
import { generateCamp } from '../../src/generation/world/adventure/camp';
import { ADVENTURE_WORLDS } from '../support/content';
import { sharedWorld } from '../support/sharedWorlds';

/** The worlds of a seed's game that the catalogue holds. Those of Endless are the Adventure's, up to the lair. */
function stagesOf(mode: WorldMode): number[] {
  return { classic: [0], adventure: range(ADVENTURE_WORLDS), endless: [ADVENTURE_WORLDS, 11] }[mode];
}

/** All that a seed decides on the way through one door of each camp, one fact to a line, so that a diff says what changed. */
export function catalogueEntry(seed: string, mode: WorldMode, door = 0): string {
  return stagesOf(mode)
    .map((stage) => sharedWorld(seed, mode, stage, stage === 0 ? 0 : door).world)
    .flatMap((world) => [
      `"${seed}", world ${world.stage + 1}, played by ${world.playerName}`,
      ...(mode === 'classic' ? [] : [campLine(world, mode)]),
      ...world.tiles.flatMap((tile) => tileLines(world, tile)),
      ...world.quests.map((quest) => `  quest: ${questText(quest)}`),
      ...furnishingLines(world),
      ...(world.exit ? [`  exit at ${placeText(world.exit)}`] : []),
      // Whatever the lines above leave out changes this.
      `  whole world ${checksum(mode === 'classic' ? withoutChain(world) : world)}\n`,
    ])
    .join('\n');
}

/** The camp before a world, as the first hero finds it who brings nothing. */
function campLine({ seed, stage, playerName }: World, mode: WorldMode): string {
  const { weapon } = CONTENT.heroes.all[0];
  const after = stage === 0 ? null : stage - 1;
  const arrival = { seed, mode, playerName, after, weapon, boons: [], guests: [], route: [] };
  const { world } = generateCamp(CONTENT, arrival);
  const offers = world.offers.map(
    ({ ware, price }) => wordsFor(CONTENT, ware).title + (price ? ` for ${price}` : ''),
  );
  return `  camp before it ${checksum(world)}: ${offers.join('; ')}`;
}

/** Classic's checksums are older than these lists, which it leaves empty. */
function withoutChain({ highLines, barrels, machines, crossings, offers, rooms, errands, ...rest }: World) {
  return [highLines, barrels, machines, crossings, offers, rooms, errands].flat().length === 0 ? rest : null;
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
  rooms,
  errands,
  twist,
  crates,
  secrets,
  gates,
  villagers,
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
    twist: twist ? [twist] : [],
    crates: crates.map(lootText),
    secrets: secrets.flatMap(({ loot }) => loot.map(lootText)),
    gates: gates.map(placeText),
    villagers: villagers.map(({ name }) => name),
    rooms: rooms.map(({ kind, place }) => `${kind} at ${placeText(place)}`),
    errands: errands.map(questText),
  }).flatMap(([name, list]) => (list.length > 0 ? `  ${name}: ${list.join('; ')}` : []));
}

function questText(quest: QuestPlan): string {
  switch (quest.kind) {
    case 'defeat':
    case 'bounty':
      return `${quest.kind} ${quest.enemies.join(', ')}`;
    case 'visit':
    case 'beacons':
    case 'signalFire':
      return `${quest.kind} ${quest.zones.map(placeText).join(' and ')}`;
    case 'lamplighting':
      return `lamplighting ${quest.count}`;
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
