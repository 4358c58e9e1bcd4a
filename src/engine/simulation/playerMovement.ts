// The player's movement, with what the Adventure adds to it: the dash, the jump in the air and the glide.
import { centreOf } from '../core/geometry';
import type { Input } from '../core/input';
import { seconds } from '../core/units';
import { feetOf } from '../physics/arcade';
import { DASH_TICKS, dashOn, isAboutToLand, JUMP_BUFFER_TICKS, move } from '../physics/movement';
import type { Player } from '../state';
import type { Game } from './newGame';
import { hasBoon, runSpeedOf } from './stats';

/** From the start of one dash to the next. */
const DASH_COOLDOWN = seconds(0.55);

/** px/s. A glide opens only after the top of a jump, so that a held jump keeps its arc. */
const GLIDE = { opensAt: 380, fall: 70 };

export function movePlayer({ state: { player }, rules, blocks, events }: Game, input: Input): void {
  const { dash, body } = player;
  dash.cooldown = Math.max(0, dash.cooldown - 1);
  if (player.stun > 0) dash.ticks = 0;
  if (player.grounded) refreshAirMoves(player);

  if (
    rules.isAdventure &&
    input.pressed.has('dash') &&
    dash.ready &&
    dash.cooldown === 0 &&
    player.stun === 0
  ) {
    player.dash = { ticks: DASH_TICKS, cooldown: DASH_COOLDOWN, ready: false, cut: [] };
    player.facing = input.steer || player.facing;
    events.push({ kind: 'dash', at: centreOf(body) });
  }
  if (player.dash.ticks > 0) {
    player.dash.ticks--;
    if (input.jumpPressed) player.jumpBuffer = JUMP_BUFFER_TICKS;
    dashOn(player, blocks);
    return;
  }

  const hasFooting = player.grounded || player.groundGrace > 0 || player.wallGrace > 0 || player.stun > 0;
  if (input.jumpPressed && !hasFooting && player.hasAirJump && hasBoon(player, 'doubleJump')) {
    player.jumpBuffer = JUMP_BUFFER_TICKS;
    if (!isAboutToLand(player, blocks)) jumpOffAir(player);
  }
  const feat = move(player, input, blocks, runSpeedOf(player));
  if (feat) events.push({ kind: feat, who: 'player', name: player.name, at: feetOf(body) });
  if (feat === 'wallJump' || feat === 'spring') refreshAirMoves(player);
  glide(player, input);
}

/** Gives back the dash and the jump in the air. */
export function refreshAirMoves(player: Player): void {
  player.dash.ready = player.hasAirJump = true;
}

function jumpOffAir(player: Player): void {
  player.hasAirJump = false;
  player.groundGrace = 1;
}

function glide(player: Player, { jump, down }: Input): void {
  const { velocity } = player.body;
  const isOpen = player.gliding ? velocity.y > 0 : velocity.y > GLIDE.opensAt;
  player.gliding = isOpen && jump && !down && player.stun === 0 && hasBoon(player, 'glide');
  if (player.gliding) velocity.y = Math.min(velocity.y, GLIDE.fall);
}
