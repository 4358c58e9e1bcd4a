// Whole Adventures, played by a pilot and written down as plain figures for the sections that judge them.
import { playToEnd } from '../../src/autopilot/playthrough';
import { SKILLS } from '../../src/autopilot/skill';
import { pastimeIn, RunLog } from '../../src/cli/census';
import { CONTENT } from '../../src/content/content';
import { overlaps, placeAt } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { standsOn } from '../../src/engine/physics/underfoot';
import { finaleFoe } from '../../src/engine/simulation/finale';
import { startGame } from '../../src/generation/world/nextWorld';
import { WoundWatch } from '../../tests/support/wounds';

const TICK_LIMIT = seconds(30 * 60);

/** Ground counts as covered if the player passed within this many rows of it, at least this long ago. */
const COVERED = { rows: 2, age: seconds(1) };

/** Ticks of standing still from which it counts as a wait. */
const WAIT = seconds(0.25);

export const DEEDS = ['climb', 'descent', 'air', 'wallJumps', 'dashes', 'waits', 'rides'];
export const PASTIMES = ['risk', 'fight', 'safe', 'stopped'];

/** A section's own seeds, unless RANDIO_PREFIX and RANDIO_SEEDS name others. */
export function seedsOf(prefix: string, count: number) {
  const { RANDIO_PREFIX = prefix, RANDIO_SEEDS = count } = process.env;
  return range(Number(RANDIO_SEEDS)).map((index) => `${RANDIO_PREFIX}${index + 1}`);
}

export function playJourney(seed: string, pilot: string, { hero, limit = TICK_LIMIT } = {}) {
  const game = startGame(CONTENT, seed, 'adventure', { hero });
  const { state } = game;
  const [watch, log] = [new WoundWatch(game), new RunLog(game)];
  const logs: WorldLog[] = [];
  const lookAtWorld = () => {
    watch.look();
    (logs[game.world.stage] ??= new WorldLog(game)).look();
  };
  playToEnd(game, limit, SKILLS[pilot], () => {
    log.watch();
    lookAtWorld();
  });
  lookAtWorld();
  return {
    ...log.report(),
    seed,
    outcome: state.outcome,
    ticks: state.tick,
    deaths: state.tally.deaths,
    worlds: logs.map(({ totals }) => totals),
    wounds: watch.wounds,
    unseen: watch.unseen,
  };
}

/** Adds up what is done in one world and the camp after it. Height is taken from one footing to the next, so a level jump is no climb. */
class WorldLog {
  private stillFor = 0;
  private wasRiding = false;
  private column = -1;
  private readonly passes = new Map();

  constructor(private readonly game) {
    const counts = ['ticks', 'finaleTicks', 'damage', 'crossed', 'recrossed'];
    this.totals = Object.fromEntries([...DEEDS, ...PASTIMES, ...counts].map((field) => [field, 0]));
    this.damageBefore = game.state.tally.damageTaken;
  }

  look() {
    const { game, totals } = this;
    const { state, events, blocks, world } = game;
    const { body, grounded } = state.player;
    const pastime = pastimeIn(game);
    totals.ticks++;
    totals[pastime]++;
    totals.damage = state.tally.damageTaken - this.damageBefore;
    if (state.interlude) return;

    if (!world.camp) {
      Object.assign(totals, { biome: world.biome, finale: world.finale?.kind });
      this.noteCrossing(placeAt(body.center), state.tick);
    }
    if (world.finale?.foe ? finaleFoe(game) : state.finale.hasBegun) totals.finaleTicks++;
    totals.wallJumps += events.filter(({ kind, who }) => kind === 'wallJump' && who === 'player').length;
    totals.dashes += events.filter(({ kind }) => kind === 'dash').length;

    const isCarried = blocks.machines.some((machine) => {
      const box = machine.boxAt(state.clock);
      const { pushAt, launchSpeed } = machine.type;
      return standsOn(body, machine, state.clock) || (box && (pushAt || launchSpeed) && overlaps(box, body));
    });
    if (isCarried && !this.wasRiding) totals.rides++;
    this.wasRiding = isCarried;

    const isWaiting =
      grounded && body.velocity.x === 0 && !isCarried && pastime !== 'fight' && !finaleFoe(game);
    this.stillFor = isWaiting ? this.stillFor + 1 : 0;
    if (this.stillFor === WAIT) totals.waits++;

    if (world !== this.world) [this.world, this.footing] = [world, body.bottom];
    if (!grounded) totals.air++;
    else
      totals[body.bottom < this.footing ? 'climb' : 'descent'] +=
        Math.abs(body.bottom - this.footing) / BLOCK;
    if (grounded) this.footing = body.bottom;
  }

  private noteCrossing({ column, row }, now) {
    if (column === this.column) return;
    const passes = this.passes.get(column) ?? [];
    this.column = column;
    this.totals.crossed++;
    if (passes.some((pass) => Math.abs(pass.row - row) <= COVERED.rows && now - pass.tick > COVERED.age))
      this.totals.recrossed++;
    this.passes.set(column, [...passes, { row, tick: now }]);
  }
}
