import { distanceToBox, overlaps, padded, placeAt } from '../engine/core/geometry';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Machine } from '../engine/physics/machines';
import { isInPlainSight } from '../engine/physics/reach';
import { standsOn } from '../engine/physics/underfoot';
import { scoreOf } from '../engine/simulation/chain';
import { enemyTypeOf } from '../engine/simulation/damage';
import { devicesIn, LANTERN } from '../engine/simulation/devices';
import { phaseOf } from '../engine/simulation/machinery';
import { awake } from '../engine/simulation/streaming';
import type { World } from '../engine/world';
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
    rooms: [],
    twists: [],
    finales: [...content.finales.kinds, ...content.bosses.kinds],
    traits: kindsOf(content.traits.all),
    heroes: [],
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

  constructor(private readonly game: Game) {}

  /** To be called before each tick. */
  watch(): void {
    const { game } = this;
    const { world, state } = game;
    this.ticks[pastimeIn(game)]++;
    if (state.interlude?.kind === 'boons') this.meet('boons', state.interlude.offer);
    if (world === this.world) return;

    this.world = world;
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
    this.meet(
      'weapons',
      [state.player.weapon, ...world.racks.map(({ weapon }) => weapon)].map(({ base }) => base),
    );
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
      score: scoreOf(state.tally),
      met: this.met,
      seconds: {
        stopped: secondsOf('stopped'),
        risk: secondsOf('risk'),
        fight: secondsOf('fight'),
        safe: secondsOf('safe'),
      },
    };
  }

  private meet(sort: keyof Census, kinds: readonly string[]): void {
    this.met[sort] = [...new Set([...this.met[sort], ...kinds])].sort();
  }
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
