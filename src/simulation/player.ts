import { placeAt } from '../core/geometry';
import type { Input } from '../core/input';
import { seconds } from '../core/units';
import { feetOf } from '../physics/arcade';
import { touchesSpikes } from '../physics/devices';
import { move } from '../physics/movement';
import { runSpeedOf } from './abilities';
import { strike, woundPlayer } from './combat';
import { crackUnder } from './crumbling';
import type { Game } from './game';
import { pickUp, putDown } from './items';
import { enterTile } from './streaming';
import { markSafeGround, whisk } from './whereabouts';

const HAZARD_DAMAGE = 1;

/** A player who has just left the shelter of a start has this long to get clear. */
const HEAD_START = seconds(0.5);

export function updatePlayer(game: Game, input: Input): void {
  const { player } = game.state;
  if (player.dead) return;
  player.safeTicks = Math.max(0, player.safeTicks - 1);
  if (player.sheltered && isStirring(input)) {
    player.sheltered = false;
    player.safeTicks = HEAD_START;
  }

  const feat = move(player, input, game.blocks, runSpeedOf(player));
  if (feat) game.events.push({ kind: feat, who: 'player', name: player.name, at: feetOf(player.body) });
  if (player.grounded) stand(game);

  strike(game, input);
  if (input.usePressed) (player.held ? putDown : pickUp)(game);

  player.resetTicks = input.reset ? player.resetTicks + 1 : 0;
  if (player.resetTicks === game.rules.resetHold) reset(game);
  if (touchesSpikes(player.body, game.blocks)) meetHazard(game);
}

/** Brings a dead player back, where a reset would lead. */
export function restart(game: Game): void {
  const { player } = game.state;
  reset(game);
  player.dead = false;
  player.wounds = 0;
}

/** A key that goes down and up again between two ticks is pressed without ever being held. */
function isStirring({ steer, jump, jumpPressed, attack, attackPressed }: Input): boolean {
  return steer !== 0 || jump || jumpPressed || attack || attackPressed;
}

function stand(game: Game): void {
  const { player } = game.state;
  const tile = game.atlas.tileAt(placeAt(player.body.center));
  if (tile.index !== player.tile) enterTile(game, tile);
  if (markSafeGround(game, player)) player.entrance ??= player.safeGround;
  crackUnder(game, player.body);
}

function reset(game: Game): void {
  const { player } = game.state;
  const entrance = game.rules.restartAt === 'entrance' ? player.entrance : null;
  whisk(game, player, entrance ?? game.atlas.tile(player.tile).start);
  player.sheltered = true;
}

function meetHazard(game: Game): void {
  const { player } = game.state;
  if (player.safeTicks === 0) woundPlayer(game, HAZARD_DAMAGE, player.facing);
  if (player.dead) return;
  whisk(game, player);
  // The key that led into the hazard is still down.
  player.stun = seconds(0.35);
}
