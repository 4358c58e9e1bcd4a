import type { BoonKind } from '../core/boons';
import { boxOf, centreOf, overlaps, padded, placeAt, SIDES } from '../core/geometry';
import type { GameEvent } from '../events';
import type { Game } from './newGame';
import { blast, fire } from './projectiles';
import { abilityOf } from './stats';
import { bounce } from './strike';
import { targetsOf } from './targets';

/** A boon with neither hook is asked for by name in the rule that it changes. */
interface Boon {
  title: string;
  /** Braces hold an action, and are replaced with the name of its key. */
  text: string;
  /** Runs on every tick. */
  update?(game: Game, strength: number): void;
  /** Told of every event, those caused by other boons too: that is how they combine. */
  react?(game: Game, event: GameEvent, strength: number): void;
}

/** px/s of fall at which feet hurt, and px above an enemy at which they do. */
const STOMP = { speed: 200, reach: 14 };
/** px around a dashing player that the razor cuts. */
const RAZOR_REACH = 6;
/** What each kind of blow adds to the player's strength. */
const BONUS = { razor: 1, stomp: 1, wave: 2, blast: 2 };
const HARVEST_ODDS = 0.5;

export const BOONS: Readonly<Record<BoonKind, Boon>> = {
  doubleJump: { title: 'Second wind', text: 'Press {jump} in the air to jump again.' },
  glide: { title: 'Feather scarf', text: 'Hold {jump} as you fall to glide.' },
  boomerang: {
    title: 'Boomerang',
    text: 'An item thrown with {use} on the run hurts all in its path, and comes back.',
  },
  riposte: { title: 'Riposte', text: 'Strike an enemy in mid-attack for triple damage. Spit is sent back.' },
  whirlwind: { title: 'Whirlwind', text: 'Your strikes hit everything in reach, on both sides.' },
  might: { title: 'Might', text: '+1 strength, for strikes and for every other boon.' },
  vigour: { title: 'Vigour', text: '+4 health.' },

  bubble: {
    title: 'Bubble',
    text: 'A shield takes one blow for you, and grows back in 25 seconds.',
    update({ state: { player } }) {
      player.bubbleTicks = Math.max(0, player.bubbleTicks - 1);
    },
  },

  cuttingDash: {
    title: 'Razor dash',
    text: 'Dash with {dash} through enemies to cut them. A kill gives the dash back at once.',
    update(game, strength) {
      const { body, dash, facing } = game.state.player;
      if (dash.ticks === 0) return;
      for (const target of targetsOf(game)) {
        if (dash.cut.includes(target.name) || !overlaps(padded(body, RAZOR_REACH), target.body)) continue;
        dash.cut.push(target.name);
        target.hit(strength + BONUS.razor, facing);
      }
    },
    react({ state: { player } }, event) {
      if (isKill(event)) Object.assign(player.dash, { ready: true, cooldown: player.dash.ticks });
    },
  },

  shockwave: {
    title: 'Shockwave',
    text: 'A downward strike, {down} + {attack} in the air, sends a wave out each way.',
    react(game, event, strength) {
      if (event.kind !== 'swing' || !event.downward) return;
      const floor = centreOf(boxOf(game.blocks.restingPlace(placeAt(game.state.player.body.center))));
      for (const side of SIDES) fire(game, 'wave', floor, side, strength + BONUS.wave);
    },
  },

  stomp: {
    title: 'Iron boots',
    text: 'Land on an enemy to hurt it and bounce off.',
    update(game, strength) {
      const { player } = game.state;
      const { body } = player;
      if (body.velocity.y < STOMP.speed) return;
      const soles = { x: body.x, y: body.bottom, width: body.width, height: STOMP.reach };
      const target = targetsOf(game).find(
        (it) => it.isFoe && overlaps(soles, it.body) && body.bottom < centreOf(it.body).y,
      );
      if (!target) return;
      target.hit(strength + BONUS.stomp, player.facing);
      bounce(player);
    },
  },

  sunblade: {
    title: 'Sunblade',
    text: 'While you are unhurt, every strike also fires a bolt.',
    react(game, event, strength) {
      if (event.kind === 'swing' && !event.downward && game.state.player.wounds === 0)
        fire(game, 'bolt', event.at, event.side, strength);
    },
  },

  thorns: {
    title: 'Thorns',
    text: 'Whenever a blow lands on you, a blast hurts all around.',
    react(game, event, strength) {
      if ((event.kind === 'hit' && event.who === 'player') || event.kind === 'shielded')
        blast(game, event.at, strength + BONUS.blast);
    },
  },

  powderKeg: {
    title: 'Powder keg',
    text: 'Enemies that you defeat explode, and hurt only other enemies.',
    react(game, event, strength) {
      if (isKill(event)) blast(game, event.at, strength + BONUS.blast);
    },
  },

  harvest: {
    title: 'Harvest',
    text: 'Half of the enemies that you defeat leave a heart.',
    react({ state }, event) {
      if (isKill(event) && state.random.chance(HARVEST_ODDS))
        state.loot.push({ kind: 'heart', count: 1, place: event.ground });
    },
  },
};

export function updateBoons(game: Game): void {
  const { player } = game.state;
  const boons = player.dead ? [] : player.boons.map((kind) => BOONS[kind]);
  const strength = abilityOf(player, 'strength');
  for (const boon of boons) boon.update?.(game, strength);
  // The list grows as it is read.
  for (const event of game.events) for (const boon of boons) boon.react?.(game, event, strength);
}

function isKill(event: GameEvent): event is GameEvent & { kind: 'death' } {
  return event.kind === 'death' && event.who !== 'player';
}
