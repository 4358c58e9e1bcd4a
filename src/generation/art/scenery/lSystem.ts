import type { Point } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';

const AXIOM = 'F';

/** F grows, + and − turn, brackets hold a branch, and a digit chooses the colour: 1 wood, 2 leaf. */
const RULE = '1FF-[2-F+F-F]+[2+F-F+F]';

const TURN = (22 * Math.PI) / 180;

/** Branches stray a little from the rule, so that no two trees are alike. The trunk never does. */
const STRAY = { angle: 0.18, length: 0.25 };

export type Iteration = 0 | 1 | 2 | 3 | 4 | 5;

export interface Segment {
  from: Point;
  to: Point;
  /** How many brackets deep it is: 0 on the trunk. */
  depth: number;
  isLeaf: boolean;
}

export function sentenceOf(iteration: number): string {
  return iteration === 0 ? AXIOM : sentenceOf(iteration - 1).replaceAll('F', RULE);
}

/** Walks a sentence upward from (0, 0), in steps about 1 long. */
export function growTree(iteration: Iteration, random: Random): Segment[] {
  const segments: Segment[] = [];
  const handedness = random.side();
  let turtle = { place: { x: 0, y: 0 }, heading: -Math.PI / 2, isLeaf: false };
  const forks: (typeof turtle)[] = [];
  const strayed = (by: number): number => (forks.length > 0 ? random.between(1 - by, 1 + by) : 1);

  for (const symbol of sentenceOf(iteration)) {
    if (symbol === 'F') {
      const { place: from, heading, isLeaf } = turtle;
      const length = strayed(STRAY.length);
      turtle.place = { x: from.x + Math.cos(heading) * length, y: from.y + Math.sin(heading) * length };
      segments.push({ from, to: turtle.place, depth: forks.length, isLeaf });
    } else if (symbol === '+') turtle.heading += handedness * TURN * strayed(STRAY.angle);
    else if (symbol === '-') turtle.heading -= handedness * TURN * strayed(STRAY.angle);
    else if (symbol === '[') forks.push({ ...turtle });
    else if (symbol === ']') turtle = forks.pop() ?? turtle;
    else turtle.isLeaf = symbol === '2';
  }
  return segments;
}

/** Only the wood that leads from the root to one of the tips, so no branch is bare and no tip floats. */
export function boughsTo(tips: readonly Point[], segments: readonly Segment[]): Segment[] {
  const keyOf = ({ x, y }: Point): string => `${x},${y}`;
  const wanted = new Set(tips.map(keyOf));
  // A segment always comes after the one that it grows from.
  const boughs: Segment[] = [];
  for (const segment of segments.toReversed()) {
    if (!wanted.has(keyOf(segment.to))) continue;
    wanted.add(keyOf(segment.from));
    boughs.push(segment);
  }
  return boughs.reverse();
}
