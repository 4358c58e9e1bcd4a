import { SIDES } from '../../../../engine/core/geometry';
import { toward, type Build, type Motion, type Stance } from './stance';

/** A death throws the trunk back and up by so many px, and turns it by so many radians, in so many ticks. */
export const DEATH = { back: 34, up: 46, turn: 5, ticks: 26 };

/** The trunk is thrown from where it leant, quickly at first, and knocked out of its shoes. */
export function tumble(
  { acted, facing }: Motion,
  build: Build,
  lean: number,
): Pick<Stance, 'trunk' | 'feet'> {
  const thrown = 1 - (1 - Math.min(1, acted / DEATH.ticks)) ** 2;
  const back = -facing * thrown;
  const trunk = {
    x: back * DEATH.back,
    y: -build.legs - build.tall - thrown * DEATH.up,
    turn: lean + back * DEATH.turn,
  };
  const feet = SIDES.map((side) => {
    const flung = { x: trunk.x / 2 + side * DEATH.back, y: trunk.y / 3, turn: side * DEATH.turn };
    return toward({ x: (side * build.half) / 2, y: 0, turn: 0 }, flung, thrown);
  });
  return { trunk, feet };
}
