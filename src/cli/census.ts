import { distanceToBox, overlaps, padded, placeAt } from '../engine/core/geometry';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Machine } from '../engine/physics/machines';
import { isInPlainSight } from '../engine/physics/reach';
import { standsOn } from '../engine/physics/underfoot';
import { enemyTypeOf } from '../engine/simulation/damage';
import { devicesIn, LANTERN } from '../engine/simulation/devices';
import { phaseOf } from '../engine/simulation/machinery';
import { parTicks } from '../engine/simulation/par';
import { scoreOf } from '../engine/simulation/score';
import { awake } from '../engine/simulation/streaming';
import type { Interlude } from '../engine/state';
import type { Offer, World } from '../engine/world';
import type { WorldContent } from '../generation/world/recipes';

// What a game has in it, and what one run met of that and spent its time on.

/** The kinds of each sort of thing. */
export type Census = Record<
  'biomes' | 'species' | 'devices' | 'weapons' | 'boons' | 'rooms' | 'twists' | 'finales',
  string[]
>;

export function censusOf(content: WorldContent): Census & Record<'traits' | 'heroes', string[]> {
  const kindsOf = (things: readonly { kind: string }[]): string[] => things.map(({ kind }) => kind);
  return {
    biomes: kindsOf(content.biomes.all),
    species: kindsOf(content.species.all),
    devices: [
      ...kindsOf(content.devices.all.filter(({ isUnseen }) => !isUnseen)),
      ...content.machines.kinds,
      LANTERN,
      content.fittings.barrel.kind,
    ],
    weapons: kindsOf(content.weapons.all.filter(({ title }) => title)),
    boons: kindsOf(content.boons.all.filter(({ isRetired }) => !isRetired)),
    rooms: kindsOf(content.rooms.all),
    twists: kindsOf(content.twists.all),
    finales: [...content.finales.kinds, ...content.bosses.kinds],
    traits: kindsOf(content.traits.all),
    heroes: kindsOf(content.heroes.all),
  };
}

export type Pastime = 'stopped' | 'risk' | 'fight' | 'safe';

export interface RunReport {
  world: number;
  /** Earned, whether or not they were kept. */
  embers: number;
  bestChain: number;
  dashes: number;
  score: number;
  hero: string;
  /** In ticks, to the end of the world that was reached. */
  par: number;
  /** The times that it had a choice: of weapons, boons, wares or doors, at a side room, and of pay for an errand. */
  choices: number;
  /** The prices of all that was on sale, in embers. */
  onSale: number;
  met: Census;
  seconds: Record<Pastime, number>;
}

/** Follows an Adventure, to report on it. */
export class RunLog {
  private readonly met: Census = {
    biomes: [],
    species: [],
    devices: [],
    weapons: [],
    boons: [],
    rooms: [],
    twists: [],
    finales: [],
  };
  private readonly ticks: Record<Pastime, number> = { stopped: 0, risk: 0, fight: 0, safe: 0 };
  private world: World | undefined;
  private offers: readonly Offer[] = [];
  private readonly seen = new Set<Offer | Interlude>();
  private choices = 0;
  private onSale = 0;

  constructor(private readonly game: Game) {}

  /** To be called before each tick. */
  watch(): void {
    const { game } = this;
    const { world, state } = game;
    this.ticks[pastimeIn(game)]++;
    if (state.interlude?.kind === 'boons' && !this.seen.has(state.interlude)) {
      this.seen.add(state.interlude);
      this.choices++;
      this.meet('boons', state.interlude.offer);
    }
    if (state.offers !== this.offers) this.noteOffers(state.offers);
    if (world === this.world) return;
    this.world = world;
    this.choices += choicesIn(world);
    this.meet(
      'rooms',
      world.rooms.map(({ kind }) => kind),
    );
    this.meet('twists', world.twist ? [world.twist] : []);
    this.meet(
      'biomes',
      world.tiles.map(({ biome }) => biome),
    );
    this.meet(
      'species',
      world.enemies.map(({ kind }) => game.content.enemies.get(kind).traits?.join('+') ?? kind),
    );
    this.meet(
      'devices',
      world.tiles.flatMap((tile) => devicesIn(game, tile)).map(({ kind }) => kind),
    );
    this.meet('weapons', [state.player.weapon.base]);
    this.meet('finales', [world.boss?.kind ?? world.finale?.kind ?? []].flat());
  }

  report(): RunReport {
    const { world, state } = this.game;
    const { embersEarned, bestChain, dashes } = state.tally;
    const secondsOf = (pastime: Pastime): number =>
      Math.round((100 * this.ticks[pastime]) / TICKS_PER_SECOND) / 100;
    return {
      world: world.stage + 1,
      embers: embersEarned,
      bestChain,
      dashes,
      score: scoreOf(state),
      hero: state.run.hero,
      par: parTicks(this.game),
      choices: this.choices,
      onSale: this.onSale,
      met: this.met,
      seconds: {
        stopped: secondsOf('stopped'),
        risk: secondsOf('risk'),
        fight: secondsOf('fight'),
        safe: secondsOf('safe'),
      },
    };
  }

  private noteOffers(offers: readonly Offer[]): void {
    this.offers = offers;
    for (const offer of offers.filter((it) => !this.seen.has(it))) {
      const { ware, price } = offer;
      this.seen.add(offer);
      this.onSale += price;
      if (ware.sort === 'boon') this.meet('boons', [ware.boon]);
      if (ware.sort === 'weapon') this.meet('weapons', [ware.weapon.base]);
    }
  }

  private meet(sort: keyof Census, kinds: readonly string[]): void {
    this.met[sort] = [...new Set([...this.met[sort], ...kinds])].sort();
  }
}

/** A shop counts once, and a lone door not at all. */
function choicesIn({ offers, rooms, errands }: World): number {
  const sets = offers.flatMap(({ group, price }) => group ?? (price > 0 ? 'shop' : []));
  const real = new Set(sets.filter((set, index) => sets.indexOf(set) < index));
  return real.size + rooms.length + errands.length;
}

/** px from a hostile within which the player is in a fight. */
const FIGHT_RANGE = 4 * BLOCK;

/** px from a moving or timed hazard within which the player is at risk, and ticks before a platform goes. */
const RISK = { range: 2 * BLOCK, notice: seconds(0.6) };

function isAtRisk({ state, blocks }: Game): boolean {
  const { body, grounded } = state.player;
  const threatens = (machine: Machine): boolean => {
    const { type, sweep } = machine;
    const phase = phaseOf(state, machine);
    if (standsOn(body, machine, state.clock)) return !machine.boxAt(state.clock + RISK.notice);
    // One that falls is a hazard only while it does so, and one on a timer is where it will come on.
    const box = type.sensesWithin ? phase > 0 && machine.boxIn(phase) : (machine.boxIn(phase) ?? sweep);
    return (
      !!type.damage && !!box && overlaps(padded(body, RISK.range), box) && isInPlainSight(body, box, blocks)
    );
  };
  if (blocks.machines.some(threatens)) return true;
  const here = placeAt(body.center);
  if (grounded) return !!blocks.deviceAt(here.column, here.row + 1)?.crumbles;
  const { column, row } = blocks.restingPlace(here);
  return state.chain.links > 0 || !!blocks.deviceAt(column, row)?.damage;
}

export function pastimeIn(game: Game): Pastime {
  const { state, content } = game;
  const { player, boss } = state;
  if (state.interlude) return 'stopped';

  if (isAtRisk(game)) return 'risk';

  const hostiles = [
    ...awake(state, state.enemies).filter(
      (enemy) => enemyTypeOf(game, enemy).temper === 'hostile' || enemy.attack,
    ),
    ...(boss ? content.bosses.get(boss.kind).targets(game, boss) : []),
  ];
  return hostiles.some(({ body }) => distanceToBox(player.body.center, body) <= FIGHT_RANGE)
    ? 'fight'
    : 'safe';
}
