// The almanac's pages, and which of them a game has in sight. The simulation knows nothing of either.
import { type Box, boxOf, overlaps, padded, type Place, placeAt } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Content, Game } from '../engine/definitions';
import { enemyTypeOf } from '../engine/simulation/damage';
import { LANTERN } from '../engine/simulation/devices';
import { lanternsOf } from '../engine/simulation/lanterns';
import { awake } from '../engine/simulation/streaming';
import type { Offer, Weapon } from '../engine/world';

/** The lantern is a part of the engine, and so a sort of its own. */
export type Sort =
  | 'trait'
  | typeof LANTERN
  | 'device'
  | 'machine'
  | 'explosive'
  | 'weapon'
  | 'property'
  | 'boon'
  | 'room'
  | 'twist';

export interface Page {
  /** As it is saved. */
  id: string;
  sort: Sort;
  kind: string;
  title: string;
  /** Lines, in which braces hold an action. */
  text: string[];
}

export interface Chapter {
  title: string;
  pages: Page[];
}

const LANTERN_WORDS = {
  kind: LANTERN,
  title: 'Lantern',
  text: 'Strike it from the air, and it lifts you, gives your dash back and stays lit. Each is a link of your chain.',
};

function idOf(sort: Sort, kind: string): string {
  return `${sort}:${kind}`;
}

/** Whatever has no title is never met, and has no page. */
function pagesOf(
  sort: Sort,
  things: readonly { kind: string; title?: string; text?: string; answer?: string }[],
): Page[] {
  const sentence = (line: string): string => line.replace(/(?<![.!])$/, '.');
  return things.flatMap(({ kind, title, text, answer }) =>
    title
      ? {
          id: idOf(sort, kind),
          sort,
          kind,
          title,
          text: [text, answer].flatMap((line) => (line ? sentence(line) : [])),
        }
      : [],
  );
}

export function chaptersOf(content: Content): Chapter[] {
  const devices = [
    ...pagesOf(LANTERN, [LANTERN_WORDS]),
    ...pagesOf('explosive', content.explosives.all),
    ...pagesOf(
      'device',
      content.devices.all.filter(({ isUnseen }) => !isUnseen),
    ),
    ...pagesOf('machine', content.machines.all),
  ];
  return [
    { title: 'Traits', pages: pagesOf('trait', content.traits.all) },
    { title: 'Devices', pages: devices },
    {
      title: 'Weapons',
      pages: [...pagesOf('weapon', content.weapons.all), ...pagesOf('property', content.properties.all)],
    },
    {
      title: 'Boons',
      pages: pagesOf(
        'boon',
        content.boons.all.filter(({ isRetired }) => !isRetired),
      ),
    },
    { title: 'Rooms', pages: pagesOf('room', content.rooms.all) },
    { title: 'Twists', pages: pagesOf('twist', content.twists.all) },
  ];
}

export function allPagesOf(content: Content): Page[] {
  return chaptersOf(content).flatMap(({ pages }) => pages);
}

/** Blocks from the player within which a thing is near: a little less than the view shows. */
const SIGHT = { across: 10, up: 6 };

/** The ids of all that is near the player, carried or on offer. Some of it may have no page. */
export function idsInSight(game: Game): string[] {
  const { state, world, blocks } = game;
  const { player, interlude } = state;
  const sight = padded(player.body, SIGHT.across * BLOCK, SIGHT.up * BLOCK);
  const isNear = ({ body }: { body: Box }): boolean => overlaps(sight, body);
  const standsNear = ({ place }: { place: Place }): boolean => overlaps(sight, boxOf(place));
  const ids = (sort: Sort, kinds: readonly string[]): string[] => kinds.map((kind) => idOf(sort, kind));
  return [
    ...awake(state, state.enemies)
      .filter(isNear)
      .flatMap((enemy) => ids('trait', enemyTypeOf(game, enemy).traits ?? [])),
    ...ids(LANTERN, lanternsOf(world).some(isNear) ? [LANTERN] : []),
    ...ids('device', cellDevicesAround(game, placeAt(player.body.center))),
    ...blocks.machines
      .filter(({ sweep }) => overlaps(sight, sweep))
      .map(({ type }) => idOf('machine', type.kind)),
    ...state.bombs.filter(isNear).map(({ kind }) => idOf('explosive', kind)),
    ...idsOfWeapon(player.weapon),
    ...ids('boon', [...player.boons, ...(interlude?.kind === 'boons' ? interlude.offer : [])]),
    ...state.offers.filter(standsNear).flatMap(({ ware }) => idsOfWare(ware)),
    ...state.rooms.filter(standsNear).map(({ kind }) => idOf('room', kind)),
    ...ids('twist', world.twist ? [world.twist] : []),
  ];
}

function cellDevicesAround({ blocks }: Game, { column, row }: Place): string[] {
  const kinds = new Set<string>();
  for (let across = -SIGHT.across; across <= SIGHT.across; across++)
    for (let down = -SIGHT.up; down <= SIGHT.up; down++) {
      const device = blocks.deviceAt(column + across, row + down);
      if (device) kinds.add(device.kind);
    }
  return [...kinds];
}

function idsOfWeapon({ base, property }: Weapon): string[] {
  return [idOf('weapon', base), ...(property ? [idOf('property', property)] : [])];
}

function idsOfWare(ware: Offer['ware']): string[] {
  if (ware.sort === 'weapon') return idsOfWeapon(ware.weapon);
  if (ware.sort === 'boon') return [idOf('boon', ware.boon)];
  return ware.sort === 'door' && ware.door.twist ? [idOf('twist', ware.door.twist)] : [];
}
