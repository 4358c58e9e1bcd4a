// A camp: one level floor, with all that there is to choose laid out along it. It is made in an instant.
import type { Place } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { type Random, stream } from '../../../engine/core/random';
import { seconds, TILE_ROWS } from '../../../engine/core/units';
import { Blocks, Cell } from '../../../engine/physics/blocks';
import type { GameMode } from '../../../engine/rules';
import { drawBoons, type Loadout } from '../../../engine/simulation/boonDeck';
import type { Run } from '../../../engine/state';
import {
  type Door,
  type Offer,
  type RoutedWorld,
  type Speech,
  type Step,
  unfurnished,
  type VillagerPlan,
  type Ware,
  type World,
} from '../../../engine/world';
import { DOORS, itineraryOf, stageOf } from '../itinerary';
import { Namer } from '../names';
import { scaledByWealth, type ShopTables, type WorldContent } from '../recipes';
import { GROUND_ROW } from '../surface';
import { drawWeapons, weaponWare } from './armoury';
import { guestTalk, pedlarTalk } from './village/talks';

/** Who comes to a camp, and from where. */
export interface Arrival extends Loadout, Pick<Run, 'guests' | 'route'> {
  seed: string;
  mode: GameMode;
  playerName: string;
  /** The world that has been left. The first camp comes before any. */
  after: number | null;
}

/** Columns: before the first thing and after the last, from one thing to the next of its sort, and between sorts. */
const PITCH = { margin: 4, ware: 2, gift: 3, door: 3, between: 2 };

/** A camp is no narrower than the view. */
const FEWEST_COLUMNS = 26;

/** A shop's first shelf, and those that restocking brings. */
const SHELVES = 3;

export function generateCamp(content: WorldContent, arrival: Arrival): RoutedWorld {
  const { seed, playerName, after } = arrival;
  const site = new CampSite(content, arrival);
  const stage = after ?? 0;
  const leadsTo = after === null ? 0 : after + 1;
  const [fire, start] = [site.next(PITCH.ware), site.next(PITCH.ware)];

  if (after === null) site.layWeapons();
  site.layGifts();
  site.layBoons(leadsTo);
  const shelves = after === null ? [] : site.layShop(content.worldStage(after).wealth);
  site.layDoors(leadsTo);

  const blocks = new Blocks(Math.max(FEWEST_COLUMNS, site.column), TILE_ROWS, []);
  blocks.fill({ ...blocks.area, row: GROUND_ROW, rows: TILE_ROWS - GROUND_ROW }, Cell.Solid);
  const biome = arrival.route.at(-1)?.biome ?? itineraryOf(content, seed, stage).biome.kind;
  const world: World = {
    ...unfurnished(),
    seed,
    stage,
    playerName,
    biome,
    rows: blocks.toRows(),
    tiles: [{ ...blocks.area, index: 0, biome, neighbours: [], start }],
    enemies: [],
    items: [],
    quests: [],
    offers: site.offers,
    villagers: site.villagers,
    camp: { leadsTo, fire, shelves },
  };
  return { world, leaps: [] };
}

/** Lays things out from left to right. */
class CampSite {
  column = PITCH.margin;
  readonly offers: Offer[] = [];
  readonly villagers: VillagerPlan[] = [];
  private readonly namer: Namer;

  constructor(
    private readonly content: WorldContent,
    private readonly arrival: Arrival,
  ) {
    this.namer = new Namer(this.dice('names'), [arrival.playerName]);
  }

  /** The next free place, with so many columns to the one after it. */
  next(pitch: number): Place {
    const place = { column: this.column, row: GROUND_ROW - 1 };
    this.column += pitch;
    return place;
  }

  /** The hero's own sort of weapon, and another. */
  layWeapons(): void {
    const { content, arrival, namer } = this;
    for (const weapon of drawWeapons(content, this.dice('weapons'), namer, 2, arrival.weapon.base))
      this.offer({ sort: 'weapon', weapon }, PITCH.ware, 0, 'weapons');
    this.column += PITCH.between;
  }

  /** What the last door promised, and what each saved villager has brought. */
  layGifts(): void {
    const { route, guests } = this.arrival;
    const [prize, random] = [route.at(-1)?.prize, this.dice('gifts')];
    if (prize) this.offer(prize, PITCH.gift);
    for (const guest of guests) {
      this.settle(guest, guestTalk(random));
      this.offer({ sort: 'pickup', prize: random.pick(this.content.shop.gifts) }, PITCH.gift);
    }
  }

  layBoons(leadsTo: number): void {
    const { content, arrival } = this;
    for (const boon of drawBoons(content, arrival.seed, `camp ${leadsTo}`, arrival))
      this.offer({ sort: 'boon', boon }, PITCH.ware, 0, 'boons');
  }

  /** Gives the shelves that are still packed. */
  layShop(wealth: number): Offer[][] {
    const { content, namer } = this;
    const { shop } = content;
    const random = this.dice('shop');
    const weapons = drawWeapons(content, random, namer, SHELVES);
    const pickups = (wares: ShopTables['gear']): [Ware, number][] =>
      wares.map(({ prize, price }) => [{ sort: 'pickup', prize }, price]);
    const [first = [], ...later] = weapons.map((weapon, shelf): [Ware, number][] => [
      [{ sort: 'weapon', weapon }, shop.weapon],
      [{ sort: 'choice' }, shop.boon * (shelf + 1)],
      ...pickups(random.shuffled(shop.gear).slice(0, 2)),
      ...(shelf < SHELVES - 1
        ? [[{ sort: 'restock' }, shop.restock * (shelf + 1)] satisfies [Ware, number]]
        : []),
    ]);

    this.column += PITCH.between;
    this.settle({ name: namer.next(), calling: 'pedlar' }, pedlarTalk(random));
    for (const [ware, price] of pickups(shop.staples))
      this.offer(ware, PITCH.ware, scaledByWealth(price, wealth));
    const stands = first.map(([ware, price]) => this.offer(ware, PITCH.ware, scaledByWealth(price, wealth)));
    return later.map((shelf) =>
      shelf.map(([ware, price], index) => ({
        ...at(stands, index),
        ware,
        price: scaledByWealth(price, wealth),
      })),
    );
  }

  layDoors(leadsTo: number): void {
    this.column += PITCH.between;
    for (const door of this.doorsTo(leadsTo)) this.offer({ sort: 'door', door }, PITCH.door, 0, 'doors');
  }

  private doorsTo(stage: number): Door[] {
    const { content, namer } = this;
    const { seed, mode } = this.arrival;
    if ('boss' in stageOf(content, mode, stage)) return [{ index: 0, biome: null, twist: null, prize: null }];
    const random = this.dice('doors');
    const prizes = random.shuffled<Ware>([
      weaponWare(content, random, namer),
      { sort: 'choice' },
      ...content.shop.prizes.map((prize): Ware => ({ sort: 'pickup', prize })),
    ]);
    return range(stage === 0 ? 1 : DOORS).map((index) => {
      const { biome, twist } = itineraryOf(content, seed, stage, index);
      return {
        index,
        biome: biome.kind,
        twist: twist?.kind ?? null,
        prize: stage === 0 ? null : at(prizes, index),
      };
    });
  }

  private offer(ware: Offer['ware'], pitch: number, price = 0, group: string | null = null): Offer {
    const offer = { place: this.next(pitch), ware, price, group };
    this.offers.push(offer);
    return offer;
  }

  private settle(who: Run['guests'][number], talk: Speech): void {
    const home = this.next(PITCH.ware);
    const script: Step[] = [{ kind: 'rest', ticks: seconds(2) }];
    this.villagers.push({ ...who, home, beat: [home, home], script, talk });
  }

  private dice(concern: string): Random {
    return stream(this.arrival.seed, 'camp', this.arrival.after ?? 'first', concern);
  }
}
