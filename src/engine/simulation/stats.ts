// What the player can do, with their boons and the item that they hold.
import { at, remembering } from '../core/lists';
import type {
  BoonType,
  Content,
  Game,
  Handicap,
  HeroType,
  Power,
  Quantity,
  Reach,
  Stat,
  TwistType,
  WeaponType,
} from '../definitions';
import type { ElementKind } from '../events';
import { type Moveset, RUN_SPEED } from '../physics/movement';
import type { Run } from '../state';

/** The share of the run speed that each point of speed adds. */
const SPEED_PER_POINT = 0.1;

const boonTypes = remembering((kinds: readonly string[], { boons }: Content) =>
  kinds.map((kind) => boons.get(kind)),
);

/** In the order in which they were taken. */
export function boonsOf({ content, state }: Game): readonly BoonType[] {
  return boonTypes(state.player.boons, content);
}

export function weaponOf({ content, state }: Game): WeaponType {
  return content.weapons.get(state.player.weapon.base);
}

/** In Endless, one more comes on in every second world from the fourth. */
export function handicapsOf(
  { content, mode }: Pick<Game, 'content' | 'mode'>,
  run: Pick<Run, 'handicap'>,
  stage: number,
): Handicap[] {
  const earned = mode === 'endless' ? Math.floor((stage - 1) / 2) : 0;
  return content.handicaps.slice(0, Math.max(run.handicap, earned));
}

/** Only the Adventure has one. */
export function heroOf({ content, rules, state }: Game): HeroType | undefined {
  return rules.isAdventure ? content.heroes.get(state.run.hero) : undefined;
}

export function twistOf({ content, world }: Game): TwistType | undefined {
  return world.twist === undefined ? undefined : content.twists.get(world.twist);
}

/** All that changes play now. The hero's rule comes after the boons, which so get the first say on a blow. */
export function powersOf(game: Game): Power[] {
  const { content, state, world } = game;
  const { property } = state.player.weapon;
  return [
    weaponOf(game),
    property && content.properties.get(property),
    ...boonsOf(game),
    heroOf(game),
    twistOf(game),
    ...handicapsOf(game, state.run, world.stage),
    ...state.rooms.map(({ kind, phase }) => phase === 'running' && content.rooms.get(kind).power),
  ].filter((power) => !!power);
}

export function modified(game: Game, quantity: Quantity, value: number): number {
  return powersOf(game).reduce(
    (result, { modifies }) => modifies?.[quantity]?.(result, game) ?? result,
    value,
  );
}

export function isWarded(game: Game, element: ElementKind): boolean {
  return powersOf(game).some((power) => power.wards?.(game, element));
}

/** That of the cut that comes next. */
export function weaponReach(game: Game): Reach {
  return at(weaponOf(game).cuts, game.state.player.cut).reach;
}

export function statOf(game: Game, stat: Stat): number {
  const { held } = game.state.player;
  const bonus = held && game.content.items.get(held.kind).stat === stat ? held.bonus : 0;
  const base = { strength: 1, defence: 0, speed: 0, health: game.state.run.health }[stat];
  return boonsOf(game).reduce((sum, { stats }) => sum + (stats?.[stat] ?? 0), base + bonus);
}

/** Only a blow takes the last point, so putting down a health item never kills. */
export function healthOf(game: Game): number {
  const { dead, wounds } = game.state.player;
  return dead ? 0 : Math.max(1, statOf(game, 'health') - wounds);
}

export function runSpeedOf(game: Game): number {
  return RUN_SPEED * (1 + SPEED_PER_POINT * statOf(game, 'speed'));
}

export function movesetOf(game: Game): Moveset {
  const moveset = {
    runSpeed: runSpeedOf(game),
    dashes: game.rules.isAdventure,
    jumpsInAir: false,
    glides: false,
  };
  for (const { moves } of boonsOf(game)) Object.assign(moveset, moves);
  return moveset;
}

export function damageFrom(strength: number, defence: number): number {
  return Math.max(1, strength - defence);
}
