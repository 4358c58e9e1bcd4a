import { centreOf, distance, type Point, wrap } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { GameEvent } from '../../engine/events';
import { CREATURE_SIZE } from '../../engine/physics/movement';
import { attackTypeOf } from '../../engine/simulation/attacks';
import { isFrozen } from '../../engine/simulation/damage';
import { plansInPlay } from '../../engine/simulation/errands';
import type { Enemy } from '../../engine/state';
import { TURN } from '../../generation/art/brush';
import { EMBER, WANTED } from '../../generation/art/gameplayColours';
import { Depth } from '../depths';
import type { Burst } from '../effects/particles';
import { figures } from '../figures';
import type { Frame } from '../frame';
import type { EnemyLook, Looks } from '../looks';
import { drawFlames } from '../fireView';
import { Rank } from '../words/labels';
import type { TickContext } from './actorSprite';
import { CreatureSprite } from './creatureSprite';
import { enemyRigInput } from './rigInputs';

/** A seed of Classic has so many looks for each kind. One for each enemy would have to be painted in the middle of play. */
const BREEDS = 3;
const RECOIL_TICKS = 9;
/** Radians a tick, round a corner. */
const TURN_SPEED = 0.25;
/** Where a giant burns, in shares of its body from its feet. */
const GIANT_FIRES = [
  [-0.45, 0.75],
  [0.45, 0.75],
  [0, 0.05],
] as const;

export class EnemySprite extends CreatureSprite<Enemy> {
  private readonly look: EnemyLook;
  private turn = 0;
  /** Ticks for which it has reeled since the last blow. */
  private throes = 0;

  constructor(enemy: Enemy, { world, rules }: Game, looks: Looks) {
    const { kind, elite, isSmall, home } = enemy;
    const art = looks.enemies.get(kind);
    super(enemy, looks, {
      seed: `${world.seed} ${rules.isAdventure ? 0 : home.column % BREEDS}`,
      art,
      elite,
      isSmall,
    });
    this.look = art;
  }

  override get lingers(): boolean {
    return this.isInThroes || super.lingers;
  }

  private get isInThroes(): boolean {
    return this.actor.hp === 0 && this.throes <= (this.look.death?.throes ?? -1);
  }

  override react(event: GameEvent, time: number): void {
    super.react(event, time);
    const isOwnShot =
      event.kind === 'shoot' && event.isHostile && distance(event.at, this.actor.body.center) < BLOCK / 2;
    if (isOwnShot) this.perform('thrust', time, RECOIL_TICKS);
  }

  override tick(context: TickContext): void {
    const { actor, look } = this;
    const short = wrap((look.turn?.(actor) ?? 0) - this.turn + Math.PI, TURN) - Math.PI;
    this.turn =
      Math.abs(short) <= TURN_SPEED ? (look.turn?.(actor) ?? 0) : this.turn + Math.sign(short) * TURN_SPEED;
    const isStiff =
      isFrozen(actor) && actor.hp > 0 && this.stance && actor.body.velocity.equals({ x: 0, y: 0 });
    if (isStiff) return;
    const input = enemyRigInput(actor, look, context.game.state.player);
    if (this.isInThroes) {
      context.particles.add(look.death?.throe(this.throes++) ?? [], centreOf(actor.body), context.time);
      if (this.throes <= (look.death?.throes ?? 0)) input.act = 'hurt';
    }
    this.animate(context, input);
  }

  protected override remains(): Burst[] {
    return this.look.death?.remains ?? super.remains();
  }

  draw(frame: Frame): void {
    const { actor, look, turn } = this;
    const { name, hp, health, prize, embers } = actor;
    if (hp > 0 && look.standIn?.(frame, actor)) return;
    const drawn = this.drawBody(isFrozen(actor) ? { ...frame, between: 1 } : frame, {
      health: hp / health,
      depth: Depth.Enemy,
      turn,
    });
    if (!drawn) return;

    const { stance, head } = drawn;
    look.wear?.(frame, actor, { x: stance.x + stance.trunk.x, y: stance.y + stance.trunk.y }, head);
    if (hp === 0) return;
    this.drawTell(frame);
    this.drawElements(frame, stance);
    // The HUD has its name and its health.
    if (look.giant) return;
    if (prize) this.drawLoad(frame, stance, head, prize.kind);
    if (hp < health) this.drawPips(frame, head, hp, health);
    if (embers > 0) frame.labels.add({ ...head, text: `${embers} embers`, colour: EMBER, rank: Rank.Wanted });
    else if (isWanted(frame.game, name))
      frame.labels.add({ ...head, text: name, colour: WANTED, rank: Rank.Wanted });
    else if (!frame.game.rules.isAdventure) frame.labels.add({ ...head, text: name, rank: Rank.Name });
  }

  private drawElements(frame: Frame, { x, y }: Point): void {
    const { burning, body } = this.actor;
    const { giant } = this.look;
    if (isFrozen(this.actor))
      frame.sprites.put(figures.ice(giant ? body.height : CREATURE_SIZE), { x, y, depth: Depth.Enemy });
    if (burning <= 0) return;
    if (!giant) drawFlames(frame, { x, y: y - 24 }, 0.9);
    else
      for (const [across, up] of GIANT_FIRES)
        drawFlames(frame, { x: x + across * body.width, y: y - up * body.height }, 1.25);
  }

  private drawTell(frame: Frame): void {
    const { attack } = this.actor;
    if (attack?.phase === 'windUp')
      this.look.tell?.(
        frame,
        this.actor,
        attack.aim,
        1 - attack.ticks / attackTypeOf(frame.game, this.actor).ticks.windUp,
      );
  }
}

/** An errand's target is anonymous until the errand is taken on. */
function isWanted(game: Game, name: string): boolean {
  return plansInPlay(game).some(({ enemies }) => enemies?.includes(name));
}
