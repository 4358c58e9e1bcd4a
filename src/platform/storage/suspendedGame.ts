import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { NO_INPUT } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';
import { checksumOf } from '../../engine/core/text';
import type { Content, Game } from '../../engine/definitions';
import { createGame } from '../../engine/simulation/newGame';
import { tick } from '../../engine/simulation/tick';
import { GENERATOR_VERSIONS, type RoutedWorld, type World } from '../../engine/world';
import { type Mode, worldModeOf } from '../modes';
import { quoted, Refusal } from '../refusal';
import { gameSchemasOf, type SavedState } from './gameSchema';
import { restoreState, savedStateOf } from './savedState';
import { checked, Count, wrongField } from './schema';

export const SuspendedSchema = v.object({
  /** Tells it from another game of the same seed. Its slot gives it one. */
  id: v.string(),
  mode: v.picklist(['adventure', 'daily', 'endless']),
  seed: v.string(),
  stage: Count,
  tick: Count,
  assisted: v.boolean(),
  /** That of the release in which it began, which its record will carry. */
  generator: Count,
  /** The pages of the almanac that it has opened and the heroes that it has unlocked, for its results. */
  firsts: v.object({ pages: v.array(v.string()), heroes: v.array(v.string()) }),
  /** The world itself, not only its seed, so that it outlives a change of generator. Deflated JSON, in base64. */
  world: v.string(),
  /** As it is stored. `checkSuspended` holds it to its schema, which depends on the content. */
  state: v.unknown(),
  /** Of all the above but the id. */
  checksum: v.string(),
});

export type Suspended = v.InferOutput<typeof SuspendedSchema>;

/** What is known of a run beyond its rules. */
export type History = Pick<Suspended, 'assisted' | 'generator' | 'firsts'>;

type Heading = Omit<Suspended, 'world' | 'state' | 'checksum'>;

/** Bytes. Many times the largest world, and a bound on what a forged one can unpack to. */
const LARGEST_WORLD = 1 << 20;

/** Far beyond any run, and a bound on the work that a forged one can ask for. */
const LAST_ENDLESS_STAGE = 1000;

/** A world never changes, so it is packed once and not on every autosave. */
const packedWorlds = new WeakMap<object, string>();

export function newHistory(mode: Mode): History {
  return {
    assisted: false,
    generator: GENERATOR_VERSIONS[worldModeOf(mode)],
    firsts: { pages: [], heroes: [] },
  };
}

/** Its state was checked when it was read or written. */
export function heroOf({ state }: Suspended): string {
  return (state as SavedState).run.hero;
}

export function suspend(game: Game, mode: Suspended['mode'], history = newHistory(mode)): Suspended {
  const { content, world, state } = game;
  const heading = { id: '', mode, seed: world.seed, stage: world.stage, tick: state.tick, ...history };
  return writeSuspended(content, heading, world, savedStateOf(game));
}

/** Everything goes through the schemas, so whatever is written can be read. */
export function writeSuspended(content: Content, heading: Heading, world: object, state: unknown): Suspended {
  const { writing } = gameSchemasOf(content);
  const packed = packedWorlds.get(world) ?? pack(checked(writing.world, world, 'suspended.world'));
  packedWorlds.set(world, packed);
  const parts = { ...heading, world: packed, state: checked(writing.state, state, 'suspended.state') };
  return { ...parts, checksum: sealOf(parts) };
}

export function sealOf({
  mode,
  seed,
  stage,
  tick,
  assisted,
  generator,
  firsts: { pages, heroes },
  world,
  state,
}: Omit<Suspended, 'checksum'>): string {
  return checksumOf(
    JSON.stringify([mode, seed, stage, tick, assisted, generator, pages, heroes, world, state]),
  );
}

/** Refuses a game that does not fit the schemas, its own world or its checksum. */
export function checkSuspended(content: Content, suspended: Suspended, path: string): void {
  const [state, world] = [stateOf(content, suspended, path), savedWorldOf(content, suspended, path)];
  const { interlude } = state;
  const fits = {
    stage:
      Math.max(suspended.stage, world.camp?.leadsTo ?? 0) <
      (suspended.mode === 'endless' ? LAST_ENDLESS_STAGE : content.campaign.length),
    'state.undisturbed': state.undisturbed.every((name) => world.enemies.some((it) => it.name === name)),
    'state.rooms': state.rooms.length === world.rooms.length,
    'state.errands': state.errands.every(({ index }) => index < world.errands.length),
    'state.player.tile': state.player.tile < world.tiles.length,
    'state.villagers': state.villagers.length === world.villagers.length,
    'state.secrets': state.secrets.length === world.secrets.length,
    'state.gatesOpen': state.gatesOpen.length === world.gates.length,
    'state.triggersFired': state.triggersFired.length === world.triggers.length,
    'world.finale.gate': !world.finale || world.finale.gate < world.gates.length,
    'state.boss': !state.boss === !world.boss,
    'state.interlude.villager': interlude?.kind !== 'dialogue' || interlude.villager < world.villagers.length,
    'state.interlude.selected': interlude?.kind !== 'boons' || interlude.selected < interlude.offer.length,
    'state.interlude.room': interlude?.kind !== 'vault' || world.rooms[interlude.room]?.lock !== undefined,
  };
  const misfit = keysOf(fits).find((field) => !fits[field]);
  if (misfit) throw wrongField(`${path}.${misfit}`);

  // Written again, so that a tool that sorts the fields of a file does no damage.
  const canonical = checked(gameSchemasOf(content).writing.state, suspended.state);
  if (sealOf({ ...suspended, state: canonical }) !== suspended.checksum)
    throw new Refusal(`is damaged: its game ${quoted(suspended.seed)} does not match its checksum`);
}

export function savedWorldOf(
  content: Content,
  { seed, stage, world }: Suspended,
  within = 'suspended',
): World {
  const path = `${within}.world`;
  return { seed, stage, ...checked(gameSchemasOf(content).reading.world, unpack(world, path), path) };
}

/** `routed` is its saved world, with the leaps that have been found in it. */
export function resumeGame<Things extends Content>(
  content: Things,
  suspended: Suspended,
  routed: RoutedWorld,
): Game<Things> {
  const saved = stateOf(content, suspended);
  const game = createGame(content, routed, worldModeOf(suspended.mode), saved.run);
  restoreState(game, saved, suspended.tick);
  return game;
}

/** The same, or null if the game breaks the rules. A tick on a copy shows that here, and not in play. */
export function playableGame<Things extends Content>(
  content: Things,
  suspended: Suspended,
  routed: RoutedWorld,
): Game<Things> | null {
  try {
    tick(resumeGame(content, suspended, routed), NO_INPUT);
    return resumeGame(content, suspended, routed);
  } catch {
    return null;
  }
}

export function pack(data: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data)), { level: 1 }), true));
}

/** `path` names the field, in case it has to be refused. */
export function unpack(packed: string, path: string): unknown {
  try {
    return JSON.parse(
      strFromU8(inflateSync(strToU8(atob(packed), true), { out: new Uint8Array(LARGEST_WORLD) })),
    );
  } catch {
    throw wrongField(path);
  }
}

function stateOf(content: Content, { state }: Suspended, within = 'suspended'): SavedState {
  return checked(gameSchemasOf(content).reading.state, state, `${within}.state`);
}
