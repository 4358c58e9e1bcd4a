import { lerp, type Point } from '../../engine/core/geometry';
import { stream } from '../../engine/core/random';
import type { Figure } from '../../platform/display/backend';
import type { Comfort } from '../../platform/preferences';
import { Depth } from '../depths';
import type { Frame } from '../frame';
import { Rank } from '../words/labels';
import { FlashLimiter } from './flashLimiter';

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
  /** px above the event, and to the right of it, at which it starts. */
  lift?: number;
  ahead?: number;
  rotation?: number;
  /** Radians a tick. */
  spin?: number;
  depth?: number;
  /** Text is laid out with the labels. */
  isText?: boolean;
  flipped?: boolean;
  /** What it is carried along with, if not the world. */
  anchor?: (between: number) => Point;
  /** What it flies to, once it has burst out. */
  seeks?: (between: number) => Point;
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

/** px across, from which a picture that appears at a stroke is a large flash. */
const LARGE = 160;
/** The most of one burst that fly, for a player who wants less motion. */
const CALM_COUNT = 4;
/** From half so many particles, new bursts are thinned, and at so many to one each. More would only hide the fight. */
const CROWD = { usual: 80, sparse: 30 };
/** px by which floating text may rise to find room. */
const TEXT_REACH = 160;

function isLarge({ figure, scale = [1, 1] }: Burst): boolean {
  return [figure].flat().some((it) => {
    const { width, height } = it.picture().bounds;
    return Math.min(width, height) * Math.max(...scale) >= LARGE;
  });
}

/** A particle's place follows from its age, so nothing has to be stepped. */
export class Particles {
  readonly flashes: FlashLimiter;
  /** Set while frames run late. */
  isSparse = false;
  private alive: Particle[] = [];
  private readonly random = stream('', 'particles');

  constructor(private readonly comfort: Comfort) {
    this.flashes = new FlashLimiter(comfort);
  }

  /** A large burst is left out if it would be a flash too many. */
  add(bursts: readonly Burst[], origin: Point, time: number): void {
    for (const burst of bursts)
      if (!isLarge(burst) || this.flashes.claim(time)) this.launch(burst, origin, time);
  }

  private launch(burst: Burst, origin: Point, time: number): void {
    const { speed = 0, heading = 0, spread = 1 } = burst;
    const room = Math.max(0, 1 - this.alive.length / (this.isSparse ? CROWD.sparse : CROWD.usual));
    const thinned = Math.max(1, Math.round((burst.count ?? 1) * Math.min(1, 2 * room)));
    const count = Math.min(thinned, this.comfort.motion ? Infinity : CALM_COUNT);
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

  draw({ sprites, labels, time }: Pick<Frame, 'sprites' | 'labels' | 'time'>, between = 1): void {
    for (const { burst, origin, velocity, born, life } of this.alive) {
      const { gravity = 0, scale = [1, 1], fadeFrom = 0.5, rotation = 0, spin = 0 } = burst;
      const age = Math.max(0, time - born);
      const share = Math.min(age / life, 0.999);
      const travel = (1 - DRAG ** age) / (1 - DRAG);
      const { x, y } = burst.anchor?.(between) ?? origin;
      const size = lerp(scale[0], scale[1], 1 - (1 - share) ** 2);
      const figure =
        'key' in burst.figure ? burst.figure : burst.figure[Math.floor(share * burst.figure.length)];
      if (!figure) continue;
      const placement = {
        x: x + (burst.ahead ?? 0) + velocity.x * travel,
        y: y - (burst.lift ?? 0) + velocity.y * travel + (gravity * age * age) / 2,
        scaleX: burst.flipped ? -size : size,
        rotation: rotation + (this.comfort.motion ? spin * (age + life * life) : 0),
        alpha: Math.min(1, (1 - share) / (1 - fadeFrom)),
        depth: burst.depth ?? Depth.Effect,
      };
      if (burst.seeks) {
        const [goal, pull] = [burst.seeks(between), share ** 3];
        Object.assign(placement, { x: lerp(placement.x, goal.x, pull), y: lerp(placement.y, goal.y, pull) });
      }
      // New words push old ones up, and not the other way about, or they would drop back as those fade.
      if (burst.isText) labels.put(figure, { ...placement, rank: Rank.Floating - age, reach: TEXT_REACH });
      else sprites.put(figure, placement);
    }
  }
}
