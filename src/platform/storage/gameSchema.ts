// A suspended game, field by field: its world, and what a player would miss of its state.
import * as v from 'valibot';
import type { Registry } from '../../engine/core/registry';
import type { Content } from '../../engine/definitions';
import { lettersOf } from '../../engine/physics/blocks';
import type { Speech, World } from '../../engine/world';
import { Count, table } from './schema';

/** Every field is always stored, and one that is absent as null. So a lost field is never taken for an absent one. */
type Maybe = <Output>(
  schema: v.GenericSchema<unknown, Output>,
) => v.GenericSchema<unknown, Output | undefined>;

const READING: Maybe = (schema) =>
  v.pipe(
    v.nullable(schema),
    v.transform((value) => value ?? undefined),
  );

const WRITING = ((schema) => v.nullish(schema, null)) as Maybe;

const Integer = v.pipe(v.number(), v.safeInteger());
const Real = v.pipe(v.number(), v.finite());
const Words = v.string();
const Flag = v.boolean();
const Facing = v.picklist([-1, 1]);

const PointSchema = v.object({ x: Real, y: Real });
const PlaceSchema = v.object({ column: Integer, row: Integer });
const AreaSchema = v.object({ ...PlaceSchema.entries, columns: Count, rows: Count });

/** The top left of its body, px/s, and the last safe ground under it. */
const MOVING = { ...PointSchema.entries, velocity: PointSchema, safeGround: PlaceSchema };

/* oxlint-disable typescript/explicit-function-return-type -- The schemas are where these types come from. */

function kindIn({ kinds }: Registry<{ kind: string }>) {
  return v.picklist(kinds);
}

/** What both a world and a state are made of. */
function partsOf(content: Content, maybe: Maybe) {
  const prize = v.object({ kind: kindIn(content.pickups), count: Count });
  const enemy = v.object({
    name: Words,
    kind: kindIn(content.enemies),
    home: PlaceSchema,
    elite: Flag,
    health: Count,
    strength: Count,
    defence: Count,
    isSmall: maybe(Flag),
  });
  const shots = v.array(
    v.object({
      look: maybe(PointSchema),
      ticks: Count,
      isPointedAt: maybe(Flag),
      title: maybe(Words),
      caption: maybe(Words),
    }),
  );
  const favour = v.variant('kind', [
    v.object({ kind: v.picklist(['show', 'lead']), place: PlaceSchema }),
    v.object({ kind: v.literal('errand'), errand: Count, pay: prize }),
    v.object({
      kind: v.literal('deal'),
      reward: v.variant('kind', [v.object({ kind: v.literal('boon') }), prize]),
      price: maybe(v.variant('kind', [v.object({ kind: v.literal('heldItem') }), prize])),
    }),
  ]);
  const fact = v.object({
    about: v.picklist(['secret', 'lever', 'plate', 'ambush', 'item', 'elite', 'room']),
    place: PlaceSchema,
    name: maybe(Words),
  });
  const speech: v.GenericSchema<unknown, Speech> = v.object({
    text: Words,
    replies: maybe(
      v.array(v.object({ text: Words, favour: maybe(favour), answer: maybe(v.lazy(() => speech)) })),
    ),
    fact: maybe(fact),
  });
  const weapon = v.object({
    base: kindIn(content.weapons),
    property: v.nullable(kindIn(content.properties)),
    name: Words,
  });
  const ware = v.variant('sort', [
    v.object({ sort: v.literal('pickup'), prize }),
    v.object({ sort: v.literal('weapon'), weapon }),
    v.object({ sort: v.literal('boon'), boon: kindIn(content.boons) }),
    v.object({ sort: v.picklist(['choice', 'restock']) }),
  ]);
  const door = v.object({
    index: Count,
    biome: v.nullable(kindIn(content.biomes)),
    twist: v.nullable(kindIn(content.twists)),
    prize: v.nullable(ware),
  });
  const offer = v.object({
    place: PlaceSchema,
    ware: v.variant('sort', [ware, v.object({ sort: v.literal('door'), door })]),
    price: Count,
    group: v.nullable(Words),
  });
  return {
    prize,
    enemy,
    shots,
    favour,
    speech,
    weapon,
    ware,
    door,
    offers: v.array(offer),
    loot: v.array(v.object({ ...prize.entries, place: PlaceSchema })),
    item: v.object({ name: Words, kind: kindIn(content.items), bonus: Count }),
    deed: v.variant('kind', [
      v.object({ kind: v.literal('openGate'), gate: Count }),
      v.object({ kind: v.literal('ambush'), enemy }),
      v.object({ kind: v.literal('scene'), cutscene: v.object({ shots }), whenCalm: maybe(Flag) }),
    ]),
  };
}

function worldSchemaOf(
  content: Content,
  maybe: Maybe,
): v.GenericSchema<unknown, Omit<World, 'seed' | 'stage'>> {
  const { enemy, item, loot, deed, speech, ware, offers } = partsOf(content, maybe);
  const letters = new Set(lettersOf(content.devices.all));
  const isGrid = (rows: string[]): boolean =>
    rows.every(
      (row) => row.length === rows[0]?.length && row.split('').every((letter) => letters.has(letter)),
    );
  const subjects = v.object({
    enemies: v.array(Words),
    items: v.array(Words),
    zone: PlaceSchema,
    zones: v.array(PlaceSchema),
    count: Count,
  });
  const quests = content.quests.all.map((quest) =>
    v.object({
      kind: v.literal(quest.kind),
      ...Object.fromEntries(quest.subjects.map((key) => [key, subjects.entries[key]])),
    }),
  );
  const step = v.variant('kind', [
    v.object({ kind: v.literal('walk'), to: PlaceSchema }),
    v.object({ kind: v.picklist(['work', 'rest']), ticks: Count }),
    v.object({ kind: v.literal('captive'), guards: v.array(Words) }),
  ]);
  const tile = v.object({
    ...AreaSchema.entries,
    index: Count,
    biome: kindIn(content.biomes),
    neighbours: v.array(Count),
    start: PlaceSchema,
  });
  const secret = v.object({
    cracks: v.array(v.object({ ...PlaceSchema.entries, face: Facing })),
    cells: v.array(PlaceSchema),
    loot,
  });
  const lantern = v.object({ ...PlaceSchema.entries, needsDash: Flag, exit: maybe(PlaceSchema) });
  const waypoint = v.object({
    ...PlaceSchema.entries,
    on: v.picklist(['floor', 'machine', 'lantern']),
    by: v.picklist(['run', 'jump', 'dash']),
  });
  const finale = v.object({
    kind: kindIn(content.finales),
    gate: Count,
    area: AreaSchema,
    side: Facing,
    start: PlaceSchema,
    foe: maybe(Words),
    pace: maybe(v.array(Count)),
  });
  const trigger = v.object({
    by: v.picklist(['lever', 'plate', 'area']),
    area: AreaSchema,
    script: v.array(v.object({ after: Count, deed })),
  });
  const villager = v.object({
    name: Words,
    calling: Words,
    home: PlaceSchema,
    beat: v.tuple([PlaceSchema, PlaceSchema]),
    script: v.pipe(v.array(step), v.nonEmpty()),
    talk: speech,
    thanks: maybe(Words),
    hail: maybe(Words),
    chat: maybe(v.array(Words)),
  });
  const room = v.object({
    kind: kindIn(content.rooms),
    place: PlaceSchema,
    area: AreaSchema,
    prizes: v.array(ware),
    foes: v.array(enemy),
    wares: offers,
    lock: maybe(content.lock.lockSchema),
  });
  return v.object({
    playerName: Words,
    rows: v.pipe(v.array(Words), v.nonEmpty(), v.check(isGrid)),
    tiles: v.pipe(v.array(tile), v.nonEmpty()),
    enemies: v.array(enemy),
    items: v.array(v.object({ ...item.entries, home: PlaceSchema })),
    quests: v.array(v.variant('kind', quests)),
    biome: maybe(kindIn(content.biomes)),
    machines: v.array(
      v.object({ ...AreaSchema.entries, kind: kindIn(content.machines), phase: Count, side: Facing }),
    ),
    crossings: v.array(v.object({ from: PlaceSchema, waypoints: v.pipe(v.array(waypoint), v.nonEmpty()) })),
    finale: maybe(finale),
    highLines: v.array(v.object({ from: PlaceSchema, lanterns: v.array(lantern) })),
    barrels: v.array(v.object({ kind: kindIn(content.explosives), place: PlaceSchema })),
    twist: maybe(kindIn(content.twists)),
    camp: maybe(v.object({ leadsTo: Count, fire: PlaceSchema, shelves: v.array(offers) })),
    offers,
    rooms: v.array(room),
    errands: v.array(v.variant('kind', quests)),
    crates: loot,
    secrets: v.array(secret),
    gates: v.array(AreaSchema),
    triggers: v.array(trigger),
    lessons: v.array(v.object({ place: PlaceSchema, text: Words })),
    villagers: v.array(villager),

    exit: maybe(PlaceSchema),
    boss: maybe(v.object({ kind: kindIn(content.bosses), name: Words })),
  });
}

function stateSchemaOf(content: Content, maybe: Maybe) {
  const { prize, enemy, item, loot, deed, shots, speech, favour, weapon, door, offers } = partsOf(
    content,
    maybe,
  );
  const boon = kindIn(content.boons);
  const player = v.object({
    ...MOVING,
    facing: Facing,
    tile: Count,
    entrance: v.nullable(PlaceSchema),
    wounds: Count,
    dead: Flag,
    sheltered: Flag,
    safeTicks: Count,
    held: v.nullable(item),
    weapon,
    spentShots: Count,
    drift: Real,
    boons: v.pipe(v.array(boon), v.readonly()),
    boonTimers: table(v.string(), Count),
    bag: v.array(prize),
  });
  const villager = v.object({
    ...MOVING,
    /** Where they are taking the player. */
    leadsTo: v.nullable(PlaceSchema),
    chatTicks: Count,
    hasTalked: Flag,
    hasDealt: Flag,
  });
  const bomb = v.object({
    ...PointSchema.entries,
    velocity: PointSchema,
    kind: kindIn(content.explosives),
    isLit: Flag,
    burnt: Count,
    isHostile: Flag,
  });
  const interlude = v.variant('kind', [
    v.object({
      kind: v.literal('boons'),
      offer: v.array(boon),
      selected: Count,
      source: v.picklist(['exit', 'villager', 'room', 'shop']),
    }),
    v.object({ kind: v.literal('cutscene'), shots, ticks: Count }),
    v.object({
      kind: v.literal('dialogue'),
      villager: Count,
      speech,
      selected: Count,
      favour: v.nullable(favour),
    }),
    v.object({ kind: v.literal('vault'), room: Count, attempt: content.lock.attemptSchema }),
  ]);
  return v.object({
    tally: v.object({
      deaths: Count,
      kills: Count,
      damageTaken: Count,
      embersEarned: Count,
      bestChain: Count,
      dashes: Count,
    }),
    run: v.object({
      hero: kindIn(content.heroes),
      route: v.pipe(v.array(door), v.readonly()),
      guests: v.pipe(v.array(v.object({ name: Words, calling: Words })), v.readonly()),
      finales: Count,
      spareTicks: Count,
      lives: v.nullable(Count),
      health: Count,
      embers: Count,
      handicap: Count,
      questsDone: Count,
      parTicks: Count,
      stoppedTicks: Count,
    }),
    /** So that a reload rolls nothing again. */
    random: v.object({ c: Real, s0: Real, s1: Real, s2: Real }),
    awaitsWorld: Flag,
    interlude: v.nullable(interlude),
    player,
    enemies: v.array(
      v.object({
        ...enemy.entries,
        ...MOVING,
        facing: Facing,
        hp: Count,
        embers: Count,
        hasStolen: Flag,
        prize: v.nullable(item),
      }),
    ),
    /** The names of the other living enemies, who are still just as the world placed them. */
    undisturbed: v.array(Words),
    boss: v.nullable(v.object({ hp: Count, isAwake: Flag })),
    items: v.array(v.object({ ...item.entries, ...MOVING })),
    villagers: v.array(villager),
    bombs: v.array(bomb),
    lit: v.array(Words),
    linksGiven: table(v.string(), Count),
    loot,
    crates: loot,
    visited: v.array(PlaceSchema),
    explored: v.array(Count),
    secrets: v.array(Count),
    gatesOpen: v.array(Flag),
    triggersFired: v.array(Flag),
    offers: v.pipe(offers, v.readonly()),
    restocks: Count,
    rooms: v.array(v.object({ phase: v.picklist(['waiting', 'running', 'over']), count: Count })),
    errands: v.array(v.object({ index: Count, pay: prize, isPaid: Flag })),
    clock: Count,
    finale: v.object({ hasBegun: Flag, progress: Count }),
    /** What triggers have set going, and blocks that are about to fall or to come back, each with its ticks to go. */
    pending: v.array(v.object({ ticks: Count, deed })),
    crumbles: v.array(v.object({ ticks: Count, place: PlaceSchema, fallen: Flag })),
  });
}

function formsOf(content: Content, maybe: Maybe) {
  return { world: worldSchemaOf(content, maybe), state: stateSchemaOf(content, maybe) };
}

/* eslint-enable @typescript-eslint/explicit-function-return-type */

export type SavedState = v.InferOutput<ReturnType<typeof stateSchemaOf>>;

export interface GameSchemas {
  reading: ReturnType<typeof formsOf>;
  /** These put null for what is absent, and leave out whatever is not saved. */
  writing: Record<'world' | 'state', v.GenericSchema>;
}

const known = new WeakMap<Content, GameSchemas>();

/** The kinds that a save may name are those of the content. */
export function gameSchemasOf(content: Content): GameSchemas {
  const schemas = known.get(content) ?? {
    reading: formsOf(content, READING),
    writing: formsOf(content, WRITING),
  };
  known.set(content, schemas);
  return schemas;
}
