import { lerp, type Point } from '../core/geometry';
import { stream } from '../core/random';
import type { Figure } from '../display/sheet';
import { Depth } from './depths';
import type { Frame } from './frame';

/** A burst of one picture. Speeds are in px a tick, and angles in turns clockwise from the right. */
export interface Burst {
  /** A list is played as an animation. */
  figure: Figure | readonly Figure[];
  ticks: number;
  count?: number;
  speed?: number;
  heading?: number;
  /** How much of the circle the burst covers. */
  spread?: number;
  gravity?: number;
  /** At birth and at death. */
  scale?: readonly [number, number];
  /** The share of its life after which it starts to fade. */
  fadeFrom?: number;
  /** px above the event at which it starts. */
  lift?: number;
  rotation?: number;
  flipped?: boolean;
  /** What it is carried along with, if not the world. */
  anchor?: () => Point;
}

interface Particle {
  burst: Burst;
  origin: Point;
  velocity: Point;
  born: number;
  life: number;
}

/** The share of its speed that a particle keeps each tick. */
const DRAG = 0.9;

/** A particle's place follows from its age, so nothing has to be stepped. */
export class Particles {
  private alive: Particle[] = [];
  private readonly random = stream('', 'particles');

  add(burst: Burst, origin: Point, time: number): void {
    const { count = 1, speed = 0, heading = 0, spread = 1 } = burst;
    const { random } = this;
    for (let index = 0; index < count; index++) {
      const angle = (heading + spread * ((index + random.next()) / count - 0.5)) * 2 * Math.PI;
      const vigour = count > 1 ? random.between(0.6, 1.15) : 1;
      const velocity = { x: Math.cos(angle) * speed * vigour, y: Math.sin(angle) * speed * vigour };
      this.alive.push({ burst, origin, velocity, born: time, life: burst.ticks * vigour });
    }
  }

  sweep(time: number): void {
    this.alive = this.alive.filter(({ born, life }) => time < born + life);
  }

  draw({ stickers, time }: Pick<Frame, 'stickers' | 'time'>): void {
    for (const { burst, origin, velocity, born, life } of this.alive) {
      const { gravity = 0, scale = [1, 1], fadeFrom = 0.5, rotation } = burst;
      const age = Math.max(0, time - born);
      const share = Math.min(age / life, 0.999);
      const travel = (1 - DRAG ** age) / (1 - DRAG);
      const { x, y } = burst.anchor?.() ?? origin;
      const size = lerp(scale[0], scale[1], 1 - (1 - share) ** 2);
      const figure =
        'key' in burst.figure ? burst.figure : burst.figure[Math.floor(share * burst.figure.length)];
      if (!figure) continue;
      stickers.put(figure, {
        x: x + velocity.x * travel,
        y: y - (burst.lift ?? 0) + velocity.y * travel + (gravity * age * age) / 2,
        scaleX: burst.flipped ? -size : size,
        rotation,
        alpha: Math.min(1, (1 - share) / (1 - fadeFrom)),
        depth: Depth.Effect,
      });
    }
  }
}
