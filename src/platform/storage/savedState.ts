// From a game to what is saved of it, and back. Whatever is not saved starts as it would in a new world.
import { cellAt, type Place, placeAt, type Point } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { Random } from '../../engine/core/random';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { Body } from '../../engine/physics/arcade';
import { EDGE } from '../../engine/physics/blocks';
import { reshape } from '../../engine/simulation/changingBlocks';
import { planOf } from '../../engine/simulation/chatter';
import { RESTART_DELAY } from '../../engine/simulation/damage';
import { newBomb } from '../../engine/simulation/explosives';
import { partsDone, questsOf } from '../../engine/simulation/quests';
import { after } from '../../engine/simulation/schedule';
import { newEnemy, newItem } from '../../engine/simulation/spawning';
import { tilesAround } from '../../engine/simulation/streaming';
import { isGuarded } from '../../engine/simulation/villagers';
import type { Actor, Enemy, Interlude, Item, Villager } from '../../engine/state';
import type { ItemPlan } from '../../engine/world';
import type { SavedState } from './gameSchema';

type SavedBody = Point & { velocity: Point };
type SavedItem = Omit<ItemPlan, 'home'>;

/** It may hold more than is saved: the schema leaves the rest out. */
export function savedStateOf(game: Game): SavedState {
  const { content, state } = game;
  const { boss, schedule } = state;
  const undisturbed = new Set(state.enemies.filter((enemy) => isUndisturbed(game, enemy)));
  const withBody = <Thing extends { body: Body }>(thing: Thing): Thing & SavedBody => {
    const { x, y, velocity } = thing.body;
    return { ...thing, x, y, velocity };
  };
  const saved: SavedState = {
    ...state,
    random: state.random.toJSON(),
    interlude: state.interlude as SavedState['interlude'],
    player: withBody(state.player),
    enemies: state.enemies
      .filter((enemy) => !undisturbed.has(enemy))
      .map((enemy) => ({ ...withBody(enemy), isSmall: enemy.isSmall })),
    undisturbed: Array.from(undisturbed, ({ name }) => name),
    boss: boss && { hp: boss.hp, isAwake: content.bosses.get(boss.kind).isAwake(boss) },
    items: state.items.map(withBody),
    villagers: state.villagers.map((villager) => ({
      ...withBody(villager),
      leadsTo: villager.leading?.to ?? null,
    })),
    bombs: state.bombs.map(withBody),
    pending: [],
    crumbles: [],
  };
  for (const { dueAt, task } of schedule) {
    const ticks = Math.max(0, dueAt - state.tick);
    if (task.kind === 'crumble' || task.kind === 'rebuild')
      saved.crumbles.push({ ticks, place: task.place, fallen: task.kind === 'rebuild' });
    else if (task.kind !== 'restart' && task.kind !== 'unloadTiles')
      saved.pending.push({ ticks, deed: task as SavedState['pending'][number]['deed'] });
  }
  return saved;
}

/** Most of a world's enemies are, and their names take far less room than they do. */
function isUndisturbed(game: Game, enemy: Enemy): boolean {
  const plan = game.world.enemies.find(({ name }) => name === enemy.name);
  const marksOf = ({ body: { x, y, velocity }, ...it }: Enemy): unknown[] => [
    ...[it.kind, it.elite, it.health, it.strength, it.defence, it.isSmall],
    ...[x, y, velocity.x, velocity.y, it.facing, it.hp, it.embers, it.hasStolen, it.prize],
  ];
  return !!plan && marksOf(enemy).join() === marksOf(newEnemy(game, plan)).join();
}

/** Brings a game that has just begun in the saved world to where the save left it. */
export function restoreState(game: Game, saved: SavedState, tick: number): void {
  const { state } = game;
  const { tally, run, awaitsWorld, loot, crates, visited, explored, lit, linksGiven } = saved;
  const { secrets, gatesOpen, triggersFired, offers, restocks, errands, clock, finale } = saved;
  Object.assign(state, { tick, tally, run, awaitsWorld, loot, crates, visited, explored, lit, linksGiven });
  Object.assign(state, { secrets, gatesOpen, triggersFired, offers, restocks, errands, clock, finale });
  state.rooms.forEach((room, index) => Object.assign(room, at(saved.rooms, index)));
  state.random = new Random('', saved.random);
  state.interlude = interludeOf(saved.interlude);
  state.crumbles = saved.crumbles.map(({ place, fallen }) => ({ ...place, fallen }));
  for (const { ticks, place, fallen } of saved.crumbles)
    after(state, ticks, { kind: fallen ? 'rebuild' : 'crumble', place });
  for (const { ticks, deed } of saved.pending) after(state, ticks, deed);
  reshape(game);

  restorePlayer(game, saved.player);
  state.enemies = enemiesOf(game, saved);
  state.items = saved.items.map((item) => placed(game, itemOf(game, item, item.safeGround), item));
  state.bombs = saved.bombs.map(({ x, y, velocity, ...charge }) => {
    const bomb = { ...newBomb(game, charge.kind, { x, y }), ...charge };
    restoreBody(game, bomb.body, { x, y, velocity });
    return bomb;
  });
  state.villagers.forEach((villager, index) => restoreVillager(game, villager, at(saved.villagers, index)));
  if (state.boss && saved.boss) game.content.bosses.get(state.boss.kind).resume(game, state.boss, saved.boss);
  state.progress = questsOf(game).map(partsDone);
}

/** A panel opens afresh, and so ignores keys for a moment. A cut-scene goes on from where it was. */
function interludeOf(saved: SavedState['interlude']): Interlude | null {
  switch (saved?.kind) {
    case 'boons':
      return { ...saved, ticks: 0 };
    case 'dialogue':
      return { ...saved, ticks: 0, typed: 0 };
    case 'vault':
      return { ...saved, ticks: 0, openFor: 0 };
    default:
      return saved;
  }
}

function restorePlayer(game: Game, saved: SavedState['player']): void {
  const { state } = game;
  const { facing, tile, entrance, wounds, dead, sheltered, safeTicks, drift } = saved;
  const { weapon, spentShots, boons, boonTimers, bag } = saved;
  const held = saved.held && itemOf(game, saved.held, saved.safeGround);
  placed(game, state.player, saved);
  Object.assign(state.player, { facing, tile, entrance, wounds, dead, sheltered, safeTicks, drift });
  Object.assign(state.player, { held, weapon, spentShots, boons, boonTimers, bag });
  state.loadedTiles = tilesAround(game.navMap.tile(tile));
  if (dead) after(state, RESTART_DELAY, { kind: 'restart' });
}

/** Those of the world come first, in its order, as they did in play. */
function enemiesOf(game: Game, { enemies, undisturbed }: SavedState): Enemy[] {
  const disturbed = new Map(enemies.map((enemy) => [enemy.name, enemyOf(game, enemy)]));
  const natives = game.world.enemies.flatMap((plan) =>
    undisturbed.includes(plan.name) ? newEnemy(game, plan) : (disturbed.get(plan.name) ?? []),
  );
  return [...new Set([...natives, ...disturbed.values()])];
}

function enemyOf(game: Game, saved: SavedState['enemies'][number]): Enemy {
  const { name, kind, home, elite, health, strength, defence, isSmall, facing, hp, embers, hasStolen } =
    saved;
  const enemy = newEnemy(game, { name, kind, home, elite, health, strength, defence, isSmall });
  const prize = saved.prize && itemOf(game, saved.prize, saved.safeGround);

  return Object.assign(placed(game, enemy, saved), { facing, hp, embers, hasStolen, prize });
}

/** An item may have come from an earlier world, so where it is now serves as its home. */
function itemOf(game: Game, { name, kind, bonus }: SavedItem, home: Place): Item {
  return newItem(game, { name, kind, bonus, home });
}

function restoreVillager(game: Game, villager: Villager, saved: SavedState['villagers'][number]): void {
  const { leadsTo, chatTicks, hasTalked, hasDealt } = saved;
  const leading = leadsTo && { to: leadsTo, ticks: 0 };
  Object.assign(placed(game, villager, saved), { leading, chatTicks, hasTalked, hasDealt });
  const first = at(planOf(game, villager).script, 0);
  if (first.kind === 'captive' && !isGuarded(game, first.guards))
    Object.assign(villager, { step: 1, doing: 'rest' });
}

function placed<Placed extends Actor>(
  game: Game,
  actor: Placed,
  saved: SavedBody & { safeGround: Place },
): Placed {
  restoreBody(game, actor.body, saved);
  actor.safeGround = saved.safeGround;
  actor.tile = game.navMap.tileAt(placeAt(actor.body.center)).index;
  if ('grounded' in actor) actor.grounded = actor.body.blocked.down;
  return actor;
}

function restoreBody({ blocks }: Game, body: Body, { x, y, velocity }: SavedBody): void {
  body.prev.copy(body.position.set(x, y));
  body.velocity.set(velocity.x, velocity.y);
  body.updateCenter();
  const isOverFloor = [x + EDGE, body.right - EDGE].some((foot) =>
    blocks.isFloor(cellAt(foot), cellAt(body.bottom)),
  );
  body.blocked.down = velocity.y >= 0 && body.bottom % BLOCK === 0 && isOverFloor;
}
