import { boxOf, centreOf, overlaps, padded, type Place, placeAt } from '../core/geometry';
import type { Action, Input } from '../core/input';
import { BLOCK, seconds } from '../core/units';
import type { Game } from '../definitions';
import type { CellDevice } from '../physics/blocks';
import { movePlayer } from '../physics/movement';
import { hazardUnder } from '../physics/underfoot';
import { isFreeform } from '../world';
import { crackUnder } from './changingBlocks';
import { hurtByHazard } from './damage';
import { standOnIce } from './elements';
import { interactionAt } from './interactions';
import { pickUp, putDown } from './items';
import { dashThroughLanterns } from './lanterns';
import { announceFeat } from './pathFollowing';
import { useBag } from './pickups';
import { markSafeGround, teleport } from './safeGround';
import { movesetOf } from './stats';
import { enterTile } from './streaming';
import { strike } from './strike';

const STIRRING: readonly Action[] = ['jump', 'attack', 'dash', 'useGear'];

/** A player who has just left the shelter of a start has this long to get clear. */
const HEAD_START = seconds(0.5);

export function updatePlayer(game: Game, input: Input): void {
  const { player } = game.state;
  if (player.dead) return;
  player.safeTicks = Math.max(0, player.safeTicks - 1);
  if (player.sheltered && isStirring(input)) {
    player.sheltered = false;
    // Whoever comes out fighting needs no head start, and could take one after every reset.
    if (!input.attack) player.safeTicks = Math.max(player.safeTicks, HEAD_START);
  }

  const from = centreOf(player.body);
  const feat = movePlayer(player, input, game.blocks, movesetOf(game));
  if (feat === 'dash') {
    game.state.tally.dashes++;
    game.events.push({ kind: 'dash', at: from });
  } else {
    announceFeat(game, player, 'player', feat);
  }
  if (player.grounded) updateOnGround(game);
  else updateInAir(game, input);
  dashThroughLanterns(game);

  strike(game, input);
  if (input.pressed.has('use')) use(game);
  useBag(game, input);

  player.resetTicks = input.reset ? player.resetTicks + 1 : 0;
  if (player.resetTicks === game.rules.resetHold) reset(game);
  const hazard = player.dash.ticks === 0 && hazardUnder(player.body, game.blocks);
  if (hazard) meetHazard(game, hazard);
}

/** Brings a dead player back, where a reset would lead. */
export function restart(game: Game): void {
  const { player } = game.state;
  reset(game);
  player.dead = false;
  player.wounds = 0;
}

/** A key that goes down and up again between two ticks is pressed without ever being held. */
function isStirring({ steer, jump, attack, pressed }: Input): boolean {
  return steer !== 0 || jump || attack || STIRRING.some((action) => pressed.has(action));
}

function use(game: Game): void {
  const interaction = interactionAt(game);
  if (interaction) interaction.act();
  else if (game.state.player.held) putDown(game);
  else pickUp(game);
}

function updateOnGround(game: Game): void {
  const { player } = game.state;
  const tile = game.navMap.tileAt(placeAt(player.body.center));
  if (tile.index !== player.tile) enterTile(game, tile);
  if (markSafeGround(game, player)) player.entrance ??= player.safeGround;
  crackUnder(game, player.body);
}

/** px beyond the current tile at which a player who has not touched down enters another. */
const OVERSHOOT = 2 * BLOCK;

function updateInAir(game: Game, input: Input): void {
  const { state, world, navMap } = game;
  const { body, tile } = state.player;
  // In a world that runs up and down, a fall can pass through whole tiles.
  if (isFreeform(world) && !overlaps(padded(body, OVERSHOOT), boxOf(navMap.tile(tile))))
    enterTile(game, navMap.tileAt(placeAt(body.center)));
  standOnIce(game, input);
}

function reset(game: Game): void {
  const { player } = game.state;
  const entrance = game.rules.restartAt === 'entrance' ? player.entrance : null;
  const home = isFreeform(game.world) ? player.safeGround : game.navMap.tile(player.tile).start;
  sendBack(game, entrance ?? home);
  player.sheltered = true;
  player.dash.ticks = player.heave = 0;
}

function meetHazard(game: Game, { kind, damage = 0 }: CellDevice): void {
  const { player } = game.state;
  hurtByHazard(game, damage, player.facing, kind);
  if (player.dead) return;
  sendBack(game, player.safeGround);
  // The key that led into the hazard is still down.
  player.stun = seconds(0.35);
}

/** Stands the player somewhere that they have been, and wakes its tile at once. */
export function sendBack(game: Game, place: Place): void {
  const { player } = game.state;
  const tile = game.navMap.tileAt(place);
  teleport(game, player, place);
  if (isFreeform(game.world) && tile.index !== player.tile) enterTile(game, tile);
}
