// Reads format 1, whose suspended game was a dump of the simulation's state. It describes that format and
// nothing of today's engine, so it changes only when the format that it leads to does.
import * as v from 'valibot';
import { keysOf, range } from '../../engine/core/lists';
import { checksumOf, seedKey } from '../../engine/core/text';
import type { Content } from '../../engine/definitions';
import { Refusal } from '../refusal';
import { checked, Count, table, wrongField } from './schema';
import { type Suspended, unpack, writeSuspended } from './suspendedGame';

/** Fields that keep their name and meaning are passed on as they are, for today's schemas to check. */
const Kept = v.looseObject({});

/** Far more than any of its worlds had. */
const MOST_TILES = 100;

const DEFAULT_SETTINGS = {
  music: 80,
  effects: 80,
  speed: 100,
  deadZone: 40,
  invincible: false,
  shake: null,
  flashes: null,
  keys: {},
};

const Win1 = v.object({
  ticks: Count,
  medal: v.nullable(v.picklist(['gold', 'silver', 'bronze'])),
  generator: Count,
});

const Best1 = v.optional(v.object({ ...Win1.entries, seed: v.string(), handicap: Count }));

const Records1 = v.looseObject({
  bests: v.object({ classic: Best1, adventure: Best1 }),
  dailies: table(v.pipe(v.string(), v.isoDate()), Win1),
});

const Save1 = v.looseObject({
  ...Records1.entries,
  wins: Count,
  settings: v.optional(Kept, {}),
  assisted: v.optional(Records1, { bests: {}, dailies: {}, arena: { bestLength: 0 } }),
  puzzle: v.optional(v.looseObject({ rounds: v.array(v.looseObject({ seed: v.string() })) })),
  suspended: v.nullable(
    v.object({
      mode: v.picklist(['adventure', 'daily']),
      seed: v.string(),
      stage: Count,
      tick: Count,
      assisted: v.optional(v.boolean(), false),
      game: v.string(),
      checksum: v.string(),
    }),
  ),
});

const Game1 = v.object({
  world: v.looseObject({
    seed: v.string(),
    stage: Count,
    serpent: v.optional(v.object({ name: v.string() })),
    vault: v.optional(v.object({ place: Kept, lock: v.unknown() })),
    villagers: v.array(v.looseObject({ talk: Kept })),
  }),
  state: v.pipe(v.string(), v.parseJson()),
});

/** Its size, its top left, its velocity and whether it rests. */
const Body1 = v.tuple([v.number(), v.number(), v.number(), v.number(), v.number(), v.boolean()]);

const Actor1 = v.looseObject({ body: Body1 });

const State1 = v.looseObject({
  tick: Count,
  run: Kept,
  vaultOpen: v.boolean(),
  interlude: v.nullable(Kept),
  tally: Kept,
  player: v.looseObject({
    body: Body1,
    tile: v.pipe(Count, v.maxValue(MOST_TILES)),
    bubbleTicks: Count,
    boons: v.array(v.string()),
  }),
  enemies: v.array(Actor1),
  serpent: v.nullable(v.object({ hp: Count, act: v.string() })),
  items: v.array(Actor1),
  villagers: v.array(v.looseObject({ body: Body1, errand: v.nullable(v.object({ to: v.unknown() })) })),
  bombs: v.array(v.object({ body: Body1, fuse: Count })),
  schedule: v.array(v.object({ dueAt: Count, task: v.looseObject({ kind: v.string() }) })),
});

/** Every bomb was the same, and its `fuse` counted down from this. */
const FUSE = 72;
/** Every game began with this much health, and had the one weapon. */
const HEALTH = 10;
/** Vigour gave 4 health, and gives 2. */
const VIGOUR_LOST = 2;
/** The serpent had 60 health, and has 180. */
const SERPENT_GROWTH = 3;
const WEAPON = { base: 'blade', property: null, name: 'Old blade' };

/** Every win ended in the lair, after three worlds. That is two heroes' deeds. */
const LAIR = 3;
const DEEDS_OF_A_WIN = { sapper: 1, miser: 1 };

/** A vault was no room, and held a life and a boon. */
const VAULT = {
  kind: 'lockedVault',
  prizes: [{ sort: 'pickup', prize: { kind: 'life', count: 1 } }, { sort: 'choice' }],
  foes: [],
  wares: [],
};

export function fromFormat1(content: Content, json: unknown): Record<string, unknown> {
  const { puzzle, ...save } = checked(Save1, json);
  // A seed had one board.
  const rounds = puzzle?.rounds.map((round) => ({ ...round, id: seedKey(round.seed), isAided: false }));
  return {
    ...save,
    ...recordsFrom(save),
    version: 2,
    deeds: save.wins > 0 ? DEEDS_OF_A_WIN : {},
    almanac: [],
    hero: null,
    settings: { ...DEFAULT_SETTINGS, ...save.settings, clock: false },
    assisted: recordsFrom(save.assisted),
    suspended: save.suspended ? [suspendedFrom(content, save.suspended)] : [],
    ...(puzzle && { puzzle: { ...puzzle, rounds } }),
  };
}

/** Only wins were kept, and they had no hero and no score. */
function recordsFrom({ bests, dailies, arena }: v.InferOutput<typeof Records1>): object {
  const win = { outcome: 'won', hero: null, score: null };
  return {
    bests: [
      bests.classic && { ...bests.classic, ...win, mode: 'classic', stage: 0 },
      bests.adventure && { ...bests.adventure, ...win, mode: 'adventure', stage: LAIR },
    ].filter(Boolean),
    dailies: Object.entries(dailies).map(([date, { generator, ticks, medal }]) => [
      date,
      generator,
      win.hero,
      win.outcome,
      LAIR,
      ticks,
      medal,
      win.score,
    ]),
    arena,
  };
}

function suspendedFrom(
  content: Content,
  { game, checksum, ...heading }: NonNullable<v.InferOutput<typeof Save1>['suspended']>,
): Suspended {
  if (checksumOf(game) !== checksum)
    throw new Refusal('is damaged: the suspended game does not match its checksum');
  const { world, state } = checked(Game1, unpack(game, 'suspended.game'), 'suspended.game');
  const dump = checked(State1, state, 'suspended.game.state');
  // These were outside the checksum, and are inside it too.
  const inside = { seed: world.seed, stage: world.stage, tick: dump.tick };
  const misfit = keysOf(inside).find((field) => inside[field] !== heading[field]);
  if (misfit) throw wrongField(`suspended.${misfit}`);

  const boss = world.serpent && { kind: 'serpent', name: world.serpent.name };
  const rooms = (world.vault ? [world.vault] : []).map((it) => ({
    ...VAULT,
    ...it,
    area: { ...it.place, columns: 1, rows: 1 },
  }));
  const lacking = { machines: [], crossings: [], highLines: [], barrels: [], offers: [], errands: [] };
  const whole = { ...world, ...lacking, boss, rooms, villagers: withRooms(world.villagers) };
  const roomStates = rooms.map(() => ({ phase: dump.vaultOpen ? 'over' : 'waiting', count: 0 }));
  const history = { generator: 1, firsts: { pages: [], heroes: [] } };
  return writeSuspended(content, { ...heading, ...history, id: checksum }, whole, {
    ...stateFrom(dump, heading.stage),
    rooms: roomStates,
  });
}

/** A hint that was about the vault, and a boon that came from it, are now a room's. */
function withRooms(data: unknown): unknown {
  const renamed = (key: string, value: unknown): unknown =>
    (key === 'about' || key === 'source') && value === 'vault' ? 'room' : value;
  return JSON.parse(JSON.stringify(data, renamed));
}

function stateFrom(state: v.InferOutput<typeof State1>, stage: number): object {
  const { player, serpent } = state;
  const tasksOf = (...kinds: string[]): { ticks: number; task: Record<string, unknown> }[] =>
    state.schedule
      .filter(({ task }) => kinds.includes(task.kind))
      .map(({ dueAt, task }) => ({ ticks: Math.max(0, dueAt - state.tick), task }));
  return {
    ...state,
    run: {
      ...state.run,
      hero: 'lamplighter',
      health: HEALTH + VIGOUR_LOST * player.boons.filter((boon) => boon === 'vigour').length,
      embers: 0,
      stoppedTicks: 0,
      route: [],
      guests: [],
      finales: stage,
      spareTicks: 0,
    },
    interlude: state.interlude && withRooms({ ...state.interlude, room: 0 }),
    offers: [],
    restocks: 0,
    errands: [],
    tally: { ...state.tally, embersEarned: 0, bestChain: 0, dashes: 0 },
    clock: 0,
    finale: { hasBegun: false, progress: 0 },
    // The first release kept no map. Its tiles lie in a row.
    explored: range(player.tile + 1),
    lit: [],
    linksGiven: {},
    player: {
      ...moving(player),
      weapon: WEAPON,
      spentShots: 0,
      drift: 0,
      boonTimers: player.bubbleTicks > 0 ? { bubble: player.bubbleTicks } : {},
    },
    enemies: state.enemies.map((enemy) => ({ ...moving(enemy), embers: 0 })),
    undisturbed: [],
    boss: serpent && {
      hp: serpent.hp * SERPENT_GROWTH,
      isAwake: serpent.act !== 'asleep' && serpent.act !== 'entrance',
    },
    items: state.items.map(moving),
    villagers: state.villagers.map((villager) => ({
      ...moving(villager),
      leadsTo: villager.errand?.to ?? null,
    })),
    bombs: state.bombs.map((bomb) => ({
      ...moving(bomb),
      kind: 'bomb',
      isLit: true,
      isHostile: false,
      burnt: FUSE - bomb.fuse,
    })),
    pending: tasksOf('openGate', 'ambush', 'scene').map(({ ticks, task }) => ({ ticks, deed: task })),
    crumbles: tasksOf('crumble', 'rebuild').map(({ ticks, task }) => ({
      ticks,
      place: task.place,
      fallen: task.kind === 'rebuild',
    })),
  };
}

function moving(actor: { body: v.InferOutput<typeof Body1> }): object {
  const [, x, y, velocityX, velocityY] = actor.body;
  return { ...actor, x, y, velocity: { x: velocityX, y: velocityY } };
}
