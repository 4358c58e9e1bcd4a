import { DEATH } from '../../content/bosses/serpent/cutscenes';
import type { Serpent } from '../../content/bosses/serpent/serpentState';
import type { Flashes } from '../effects/flashes';

/** The serpent fills much of the screen, so each time that it would turn white, it asks first. */
export class Glare {
  /** When the last wound that may flash was dealt, in the view's ticks. */
  woundedAt = -Infinity;
  /** Whether the present strike, or the end of its death, may be white-hot. */
  isWhiteHot = false;
  private hurtAt: number | null | undefined;
  private wasHot = false;

  constructor(private readonly flashes: Flashes) {}

  tick({ act, ticks, hurtAt }: Pick<Serpent, 'act' | 'ticks' | 'hurtAt'>, time: number): void {
    const isNewWound = hurtAt !== null && this.hurtAt !== undefined && hurtAt !== this.hurtAt;
    if (isNewWound && this.flashes.allows(time)) this.woundedAt = time;
    const isHot = act === 'strike' || (act === 'dying' && ticks > (DEATH.unravelling + DEATH.burst) / 2);
    if (isHot !== this.wasHot) this.isWhiteHot = isHot && this.flashes.allows(time);
    [this.hurtAt, this.wasHot] = [hurtAt, isHot];
  }
}
