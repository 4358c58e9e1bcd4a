export const STEPS_PER_BAR = 16;

/** A note of a rhythm, in sixteenths from the start of its bar. */
export interface Onset {
  step: number;
  steps: number;
  mark: string;
}

/** A rhythm is a bar of sixteenths: `-` holds a note, `.` rests, and any other mark starts one. */
export function onsetsOf(rhythm: string): Onset[] {
  return Array.from(rhythm.matchAll(/[^.-]-*/g), ({ 0: held, index }) => ({
    step: index,
    steps: held.length,
    mark: held.charAt(0),
  }));
}

/** The rhythms of motifs, by how they move. */
export const GAITS = {
  lilting: [
    'x---x-x-x---x---',
    'x-x-x---x-x-x---',
    'x-----x-x---x-x-',
    'x---x-x-x-x-x---',
    'x--xx-x-x---x---',
    'x-x-x-x-x-----x-',
  ],
  skipping: [
    'x--x--x-x-x-x---',
    'x-.x-.x---x-x-x-',
    '..x-x-x--x--x-x-',
    'x--x--x---x-x---',
    'x-x-.x-.x-x---x-',
    'x-x---x---x-x-x-',
  ],
  broad: ['x-----x-x---x---', 'x---x---x-----x-', 'x-------x-x-x---', 'x---x-x-x-------', 'x-----x-x-----x-'],
  driving: ['x-xxx-x-x---x-x-', 'x-x-xxx-x-x-x---', 'x--x--x-xxx-x---', 'x---xxx-x--x--x-'],
};

/** These follow a motif, and leave room for a breath. */
export const TAILS = ['x---x---x-----..', 'x-x-x-------....', 'x-----x-------..', 'x-------....x-x-'];
export const CADENCES = ['x-----------....', 'x---x-------....', 'x-x-x---------..'];

/** Whether a note is long, or is heard on the first or third beat. */
export function isStressed({ step, steps }: Omit<Onset, 'mark'>): boolean {
  const half = STEPS_PER_BAR / 2;
  return steps > 4 || step === 0 || (step <= half && step + steps > half);
}
