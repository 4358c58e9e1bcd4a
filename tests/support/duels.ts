import { Autopilot } from '../../src/autopilot/autopilot';
import { CONTENT } from '../../src/content/content';
import { minBy } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { steerTo } from '../../src/engine/routes/leap';
import { createGame } from '../../src/engine/simulation/newGame';
import { Play, worldFrom } from './level';

// One species against one way of fighting, in a plain hall.

const ROOM = { columns: 36, rows: 8, player: 10 };
/** A duel that lasts longer is not won. */
const LIMIT = seconds(25);

export const BASES = CONTENT.weapons.all.filter(({ title }) => title).map(({ kind }) => kind);

const halls = new Map();

/** The creature begins so many blocks away. */
function hallFor(gap: number) {
  const floor = [...'.'.repeat(ROOM.columns)]
    .with(ROOM.player, 'P')
    .with(ROOM.player + gap, 'H')
    .join('');
  const drawing = [
    ...Array(ROOM.rows - 1).fill('.'.repeat(ROOM.columns)),
    floor,
    '#'.repeat(ROOM.columns),
  ].join('\n');
  if (!halls.has(gap)) halls.set(gap, worldFrom(drawing));
  return halls.get(gap);
}

function offsetTo({ state: { player, enemies } }) {
  return minBy(
    enemies.map(({ body }) => body.center.x - player.body.center.x),
    Math.abs,
  );
}

const toward = (offset) => (offset < 0 ? 'left' : 'right');

/** Each makes a function that gives the keys for a tick. */
export const FIGHTERS = {
  /** Walks in with the strike held. */
  holding: (game) => () => [toward(offsetTo(game)), 'attack'],

  /** Jumps from three blocks off, and keeps over it with the strike held. */
  bouncing: (game) => () => {
    const { body, grounded, jumping } = game.state.player;
    const offset = offsetTo(game);
    const steer = steerTo(body, body.center.x + offset);
    const jumps = grounded ? Math.abs(offset) < 3.5 * BLOCK && game.state.tick % 2 === 0 : jumping;
    return [steer && toward(steer), jumps && 'jump', !grounded && 'attack'].filter(Boolean);
  },

  /** Dashes through it whenever the dash is ready, and turns to strike between dashes. */
  dashing: (game) => () => {
    const { dash } = game.state.player;
    const offset = offsetTo(game);
    const isNear = Math.abs(offset) < 2.5 * BLOCK;
    return [
      toward(offset),
      isNear && dash.cooldown === 0 && 'dash',
      isNear && dash.cooldown > 0 && 'attack',
    ].filter(Boolean);
  },

  perfect(game) {
    const autopilot = new Autopilot(game);
    return () => [...autopilot.keys()];
  },
};

/** Gives the ticks in which a species was beaten unhurt, with all that it left behind, or Infinity. */
export function duel(kind: string, fighter: keyof typeof FIGHTERS, base: string, gap = 7): number {
  const { world, leaps } = hallFor(gap);
  const enemies = world.enemies.map((plan) => ({
    ...plan,
    kind,
    health: CONTENT.enemies.get(kind).health,
    strength: 1,
    defence: 0,
  }));
  const quests = [{ kind: 'defeat', enemies: ['H'] }];
  const game = createGame(CONTENT, { world: { ...world, enemies, quests }, leaps }, 'adventure');
  const { player, run, tally } = game.state;
  const play = new Play(game);
  const keys = FIGHTERS[fighter](game);
  // A thief has something to steal, and no start shelters the player.
  Object.assign(player, { weapon: { base, property: null, name: base }, sheltered: false });
  run.embers = 20;

  while (game.state.tick < LIMIT && tally.damageTaken === 0) {
    if (game.state.enemies.length === 0) return game.state.tick;
    quests[0].enemies = game.state.enemies.map(({ name }) => name);
    play.hold(keys(), 1);
  }
  return Infinity;
}
