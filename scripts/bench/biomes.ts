// What each biome asks of the hands, how long its finales last, and where wounds come from. Nothing here depends on the machine.
import { playToEnd } from '../../src/autopilot/playthrough';
import { SKILLS } from '../../src/autopilot/skill';
import { pastimeIn } from '../../src/cli/census';
import { CONTENT } from '../../src/content/content';
import { overlaps } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../../src/engine/core/units';
import { standsOn } from '../../src/engine/physics/underfoot';
import { finaleFoe } from '../../src/engine/simulation/finale';
import { createGame } from '../../src/engine/simulation/newGame';
import { generateWorld } from '../../src/generation/world/generate';
import { WoundWatch } from '../../tests/support/wounds';
import { atLeast, limit, median, sum } from './measure';

const { RANDIO_PREFIX = 'biome', RANDIO_SEEDS = '30', RANDIO_PILOT = 'grounded' } = process.env;
const SEEDS = range(Number(RANDIO_SEEDS)).map((index) => `${RANDIO_PREFIX}${index + 1}`);

/** Ticks of standing still from which it counts as a wait. */
const WAIT = seconds(0.25);

const DEEDS = ['climb', 'descent', 'air', 'wallJumps', 'dashes', 'waits', 'rides'];
const PASTIMES = ['risk', 'fight', 'safe', 'stopped'];

export function benchBiomes() {
  const runs = SEEDS.map(playRun);
  const worlds = runs.flatMap((run) => run.worlds);
  const perMinute = (some, field) =>
    (seconds(60) * sum(some, (it) => it[field])) / sum(some, (it) => it.ticks);
  const secondsOf = (some, field) => perMinute(some, field) / TICKS_PER_SECOND;
  const inBiome = (biome) => worlds.filter((it) => it.biome === biome);

  console.log(
    `  ${SEEDS.length} seeds, ${SEEDS[0]} on; the ${RANDIO_PILOT} pilot won ${sum(runs, ({ won }) => Number(won))}. In a minute, in blocks, seconds and times:`,
  );
  const row = (cells) => console.log(`  ${cells.map((cell) => String(cell).padStart(10)).join('')}`);
  row(['', 'worlds', ...DEEDS, ...PASTIMES]);
  for (const biome of CONTENT.biomes.kinds) {
    const some = inBiome(biome);
    const figures = [...DEEDS, ...PASTIMES].map((field) =>
      (field === 'air' || PASTIMES.includes(field) ? secondsOf : perMinute)(some, field),
    );
    row([biome, some.length, ...figures.map((figure) => figure.toFixed(1))]);
  }

  const finales = (kind) =>
    worlds.filter((it) => it.finale === kind).map((it) => it.finaleTicks / TICKS_PER_SECOND);
  for (const [kind, least, most] of [
    ['guardian', 30, 60],
    ['chase', 20, 30],
  ]) {
    const times = finales(kind);
    const within = times.filter((time) => time >= least && time <= most).length;
    const spread = [Math.min(...times), median(times), Math.max(...times)].map((time) => time.toFixed(0));
    console.log(
      `  ${kind}: ${within} of ${times.length} last ${least}–${most} s; shortest, median and longest ${spread.join(', ')} s`,
    );
  }

  if (RANDIO_PILOT === 'grounded') {
    atLeast('risk in a minute', secondsOf(worlds, 'risk'), 15, 's');
    limit('safe running in a minute', secondsOf(worlds, 'safe'), 22, 's');
    limit('stopped in a minute', secondsOf(worlds, 'stopped'), 5, 's');
    atLeast(
      'risk in the safest biome',
      Math.min(...CONTENT.biomes.kinds.map((biome) => secondsOf(inBiome(biome), 'risk'))),
      10,
      's',
    );
  }
  const unseen = runs.flatMap(({ watch }) => watch.unseen);
  for (const wound of unseen) console.log(`    ${wound}`);
  limit(
    `of ${sum(runs, ({ watch }) => watch.wounds)} wounds, those from outside the view`,
    unseen.length,
    0,
    'wounds',
  );
}

function playRun(seed) {
  const game = createGame(CONTENT, generateWorld(CONTENT, seed, 'adventure'), 'adventure');
  const watch = new WoundWatch(game);
  const logs = [];
  const { won } = playToEnd(game, undefined, SKILLS[RANDIO_PILOT], () => {
    watch.look();
    (logs[game.world.stage] ??= new HandsLog(game)).look();
  });
  if (!won) console.log(`    ${seed} was not won`);
  return { won, watch, worlds: logs.map(({ totals }) => totals) };
}

/** Adds up what is done in one world. Height is taken from one footing to the next, so a level jump is no climb. */
class HandsLog {
  private stillFor = 0;
  private wasRiding = false;

  constructor(private readonly game) {
    const { biome, finale } = game.world;
    const zeros = [...DEEDS, ...PASTIMES, 'ticks', 'finaleTicks'].map((field) => [field, 0]);
    this.totals = { biome, finale: finale?.kind, ...Object.fromEntries(zeros) };
    this.footing = game.state.player.body.bottom;
  }

  look() {
    const { game, totals } = this;
    const { state, events, blocks, world } = game;
    const { body, grounded } = state.player;
    const pastime = pastimeIn(game);
    totals.ticks++;
    totals[pastime]++;
    if (state.interlude) return;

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

    if (!grounded) totals.air++;
    else
      totals[body.bottom < this.footing ? 'climb' : 'descent'] +=
        Math.abs(body.bottom - this.footing) / BLOCK;
    if (grounded) this.footing = body.bottom;
  }
}
