import { distanceToBox, placeAt } from '../engine/core/geometry';
import { BLOCK, TICKS_PER_SECOND } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { isFirm } from '../engine/routes/spots';
import { scoreOf } from '../engine/simulation/chain';
import { enemyTypeOf } from '../engine/simulation/damage';
import { devicesIn, LANTERN } from '../engine/simulation/devices';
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
    devices: [...kindsOf(content.devices.all), LANTERN, content.fittings.barrel.kind],
    weapons: kindsOf(content.weapons.all.filter(({ title }) => title)),
    boons: kindsOf(content.boons.all.filter(({ isRetired }) => !isRetired)),
    rooms: [],
    twists: [],
    finales: kindsOf(content.bosses.all),
    traits: kindsOf(content.traits.all),
    heroes: [],
  };
}

type Pastime = 'stopped' | 'risk' | 'fight' | 'safe';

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
      world.enemies.map(({ kind }) => kind),
    );
    this.meet(
      'devices',
      world.tiles.flatMap((tile) => devicesIn(game, tile)).map(({ kind }) => kind),
    );
    this.meet(
      'weapons',
      [state.player.weapon, ...world.racks.map(({ weapon }) => weapon)].map(({ base }) => base),
    );
    this.meet('finales', world.boss ? [world.boss.kind] : []);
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

function pastimeIn(game: Game): Pastime {
  const { state, blocks, content } = game;
  const { player, boss, chain } = state;
  if (state.interlude) return 'stopped';

  const { column, row } = blocks.restingPlace(placeAt(player.body.center));
  const isAtRisk = player.grounded
    ? !isFirm(blocks, placeAt(player.body.center))
    : chain.links > 0 || blocks.deviceAt(column, row)?.damage;
  if (isAtRisk) return 'risk';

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
