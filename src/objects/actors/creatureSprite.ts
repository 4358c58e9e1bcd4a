import { opposite, type Point, type Side } from '../../engine/core/geometry';
import type { GameEvent } from '../../engine/events';
import type { Actor } from '../../engine/state';
import { kitOf, type Likeness } from '../../generation/art/creatures/creatures';
import type { Kit } from '../../generation/art/creatures/kit';
import type { Act } from '../../generation/art/creatures/rig/acts';
import { Rig } from '../../generation/art/creatures/rig/rig';
import type { RigInput, Stance } from '../../generation/art/creatures/rig/stance';
import { Depth } from '../depths';
import { pop } from '../effects/bursts';
import type { Burst } from '../effects/particles';
import { figures } from '../figures';
import type { Frame } from '../frame';
import type { Looks } from '../looks';
import { Rank } from '../words/labels';
import { ActorSprite, type TickContext } from './actorSprite';
import { drawPuppet, drawShadow, type Showing } from './puppet';

/** Ticks for which a blow turns a creature white. */
const STRUCK_TICKS = 3;
/** px taken by the pips of health. */
const PIPS_HEIGHT = 11;
/** px from the trunk up to the middle of a held item, and from the floor to clear of it. */
const LOAD = { lift: 17, top: 70 };

/** An actor that the rig moves. */
export abstract class CreatureSprite<Shown extends Actor> extends ActorSprite<Shown> {
  protected readonly kit: Kit;
  private rig: Rig | undefined;
  private blow: { time: number; side: Side } | undefined;
  private gesture: { act: Act; until: number } | undefined;

  constructor(
    actor: Shown,
    protected readonly looks: Looks,
    private readonly portrait: Likeness,
  ) {
    super(actor);
    this.kit = kitOf(portrait);
  }

  override get lingers(): boolean {
    return this.rig?.stance().mien === 'dead' && !this.rig.isGone;
  }

  override react(event: GameEvent, time: number): void {
    if (event.kind === 'hit' && event.name === this.actor.name) this.blow = { time, side: event.side };
  }

  /** As of the last tick. */
  protected get stance(): Stance | undefined {
    return this.rig?.stance();
  }

  /** Does something that the game's state does not show, once nothing more urgent is being done. */
  protected perform(act: Act, time: number, ticks: number): void {
    this.gesture = { act, until: time + ticks };
  }

  protected animate({ time, particles }: TickContext, input: RigInput): void {
    const { gesture, blow, kit } = this;
    const isDead = input.act === 'dead';
    if (this.rig?.isGone && isDead) return;
    // The dead are thrown the way that the blow went.
    if (isDead && blow) input.facing = opposite(blow.side);
    const isBusy = isDead || input.act === 'hurt' || (input.act === 'slash' && gesture?.act !== 'plunge');
    if (gesture && time < gesture.until && !isBusy) input.act = gesture.act;
    if (!this.rig || this.rig.isGone) this.rig = new Rig(kit.build, input, Math.round(input.x) % 150);
    this.rig.tick(input);
    if (!this.rig.isGone) return;
    const { x, y, trunk } = this.rig.stance();
    particles.add(this.remains(), { x: x + trunk.x, y: y + trunk.y }, time);
  }

  /** What it bursts into at the end of its death. */
  protected remains(): Burst[] {
    return pop(this.portrait.art.colour);
  }

  /** Draws the body and its shadow. Gives the stance and the point above the head, unless it is dead. */
  protected drawBody(frame: Frame, showing: Showing): { stance: Stance; head: Point } | undefined {
    const { rig, blow, kit } = this;
    if (!rig || rig.isGone) return;
    const { comfort, time } = frame;
    const posed = rig.stance(frame.between);
    this.feet = {
      x: Math.round(posed.x * frame.sprites.scale),
      y: Math.round(posed.y * frame.sprites.scale),
    };
    const tremble = comfort.motion && posed.alarm > 0.5 ? Math.sin(time * 2.4) * 1.2 : 0;
    const stance = tremble ? { ...posed, x: posed.x + tremble } : posed;
    const isStruck = comfort.flashes && !!blow && time < blow.time + STRUCK_TICKS;
    drawPuppet(frame, kit, stance, { ...showing, isStruck });
    if (stance.mien === 'dead') return;
    if (!showing.turn) drawShadow(frame, posed, this.portrait.art.giant && kit.size * 1.2);
    return { stance, head: { x: posed.x, y: posed.y - kit.height - 3 } };
  }

  /** Puts a held item over the head, and moves that point above it. */
  protected drawLoad({ sprites }: Frame, { x, y, trunk }: Stance, head: Point, kind: string): void {
    const above = this.kit.build.tall + LOAD.lift;
    const middle = { x: x + trunk.x + trunk.turn * above, y: y + trunk.y - above };
    sprites.put(figures.of('item', this.looks.items.get(kind)), { ...middle, depth: Depth.Held });
    head.y = Math.min(head.y, y - LOAD.top);
  }

  /** Likewise for the pips that count health. */
  protected drawPips({ labels }: Frame, head: Point, health: number, most: number): void {
    labels.put(figures.healthBar(health, most), {
      x: head.x,
      y: head.y - 4,
      rank: Rank.Health,
      isWordless: true,
    });
    head.y -= PIPS_HEIGHT;
  }
}
