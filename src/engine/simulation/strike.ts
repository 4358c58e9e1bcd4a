import { centreOf, opposite, overlaps, padded, sideOf, type Box } from '../core/geometry';
import type { Input } from '../core/input';
import { launch } from '../physics/movement';
import type { Player } from '../state';
import { STRIKE_COOLDOWN } from './damage';
import type { Game } from './newGame';
import { refreshAirMoves } from './playerMovement';
import { boxOfShot, fire } from './projectiles';
import { allIn, reachBelow, reachBeside } from './reach';
import { abilityOf, hasBoon } from './stats';
import { targetsOf, type Target } from './targets';

/** Ticks for which a press waits for the cooldown to end. */
const ATTACK_BUFFER = 8;
/** px/s, off whatever is struck from above. */
const BOUNCE_SPEED = 780;
const RIPOSTE_MULTIPLE = 3;
/** px beyond its reach at which a strike still meets spit. */
const PARRY_MARGIN = 6;

/** Strikes if the player asks to and is ready. Holding the key strikes again and again. */
export function strike(game: Game, input: Input): void {
  const { player } = game.state;
  const { body, facing } = player;
  player.cooldown = Math.max(0, player.cooldown - 1);
  player.attackBuffer = input.pressed.has('attack') ? ATTACK_BUFFER : Math.max(0, player.attackBuffer - 1);
  if (!(input.attack || player.attackBuffer > 0) || player.cooldown > 0 || player.stun > 0) return;
  player.cooldown = STRIKE_COOLDOWN;
  player.attackBuffer = 0;

  const downward = input.down && !player.grounded;
  const whirls = !downward && hasBoon(player, 'whirlwind');
  const sides = whirls ? [facing, opposite(facing)] : [facing];
  const reaches = sides.map((side) => (downward ? reachBelow(body) : reachBeside(body, side)));
  for (const side of sides) game.events.push({ kind: 'swing', at: centreOf(body), side, downward });

  const targets = targetsOf(game);
  const reached = [...new Set(reaches.flatMap((reach) => allIn(reach, body, targets, game.blocks)))];
  const first = reached.find(({ isFoe }) => isFoe) ?? reached[0];
  for (const target of whirls ? reached : first ? [first] : []) hit(game, target, whirls);
  for (const reach of reaches) parry(game, reach);
  if (first && downward) bounce(player);
}

export function bounce(player: Player): void {
  launch(player, { x: player.body.velocity.x, y: -BOUNCE_SPEED });
  refreshAirMoves(player);
}

function hit({ state: { player }, events }: Game, target: Target, outward: boolean): void {
  const side = outward ? sideOf(centreOf(target.body).x - player.body.center.x) : player.facing;
  const { enemy } = target;
  const isRiposte = enemy?.attack && enemy.attack.phase !== 'recover' && hasBoon(player, 'riposte');
  if (isRiposte) {
    enemy.attack = null;
    events.push({ kind: 'riposte', at: centreOf(enemy.body) });
  }
  target.hit(abilityOf(player, 'strength') * (isRiposte ? RIPOSTE_MULTIPLE : 1), side);
}

/** A strike knocks spit out of the air, or with the riposte sends it back. */
function parry(game: Game, reach: Box): void {
  const { state, events } = game;
  const guard = padded(reach, PARRY_MARGIN);
  for (const shot of state.shots.filter((it) => it.kind === 'spit' && overlaps(guard, boxOfShot(it)))) {
    state.shots = state.shots.filter((other) => other !== shot);
    events.push({ kind: 'fizzle', at: { x: shot.x, y: shot.y } });
    if (hasBoon(state.player, 'riposte'))
      fire(game, 'bolt', shot, opposite(sideOf(shot.velocity.x)), RIPOSTE_MULTIPLE);
  }
}
