// The order in which a world shows things and asks for them.
import { at, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { DASH_GAP, GATEHOUSE, HOLLOWS, LANTERN_GAP, LEAPS, LOOKOUT } from './commonSegments';
import { type Beat, type BiomeTerrain, type Mix, SECTION_NAMES, type Segment, type Story } from './segment';

/** Columns of plain ground: to catch one's breath, and to fight on. */
export const REST = { breath: 1, fight: 7 };

export interface StoryRules {
  /** How many of its biome's devices a world has. */
  stories: number;
  /** Whether the way itself asks for the dash and for lanterns. */
  asksForSkills?: boolean;
  /** The odds that a creature waits at the end of a beat that is hard already. */
  harrying?: number;
}

export interface StoryPlan {
  stories: Story[];
  mixes: Mix[];
  /** Plain gaps, over which this world may hang a high line. */
  gaps: Beat;
  beats: Beat[];
}

/** Each device is shown, asked for and turned round. Then they are mixed with each other, and with creatures. */
export function planStory(
  terrain: BiomeTerrain,
  rules: StoryRules,
  rounds: number,
  random: Random,
  asides: readonly Beat[] = [],
): StoryPlan {
  const stories = random.shuffled(terrain.stories).slice(0, rules.stories);
  const mixes = random.shuffled(terrain.mixes.filter(({ of }) => of.every((it) => stories.includes(it))));
  const scenery = beatOf('terrain', ...Object.values(terrain.segments));
  const gaps = rules.asksForSkills ? beatOf('leaps', LEAPS) : beatOf('hollows', HOLLOWS);
  const between = rules.asksForSkills
    ? [...random.shuffled([beatOf('dash', DASH_GAP), unlit(beatOf('lanterns', LANTERN_GAP))]), gaps]
    : range(rules.stories).map(() => gaps);
  const round = (): Beat[] => [
    ...stories.flatMap(({ kind, show, ask, turn }, index) => [
      { ...beatOf(`show ${kind}`, show), isSafe: true },
      fought(beatOf(`ask ${kind}`, ask)),
      at(between, index),
      fought(unlit(beatOf(`turn ${kind}`, turn))),
      ...(index === 0 ? [{ ...beatOf(SECTION_NAMES.lookout, LOOKOUT), canWait: true }] : [fought(scenery)]),
    ]),
    ...mixes.map((mix) => unlit(beatOf(`mix ${mix.of.map(({ kind }) => kind).join(' ')}`, mix))),
    fought(beatOf('leaps', LEAPS)),
    ...(rules.asksForSkills ? between : []),
    ...stories.slice(0, 2).map(({ kind, ask }) => ({ ...beatOf(`harried ${kind}`, ask), isHarried: true })),
  ];
  const harried = (beat: Beat): Beat =>
    beat.isSafe || beat.canWait || !random.chance(rules.harrying ?? 0) ? beat : { ...beat, isHarried: true };
  const [early, ...late] = range(rounds).map(() => round().map(harried));
  const first = early ?? [];
  const half = Math.floor(first.length / 2) + 1;
  const beats = [
    ...first.slice(0, half),
    unlit(beatOf('gatehouse', GATEHOUSE)),
    ...first.slice(half),
    ...late.flat(),
  ];
  // They are spread evenly, and none comes before the game has got going.
  const pitch = Math.floor(first.length / (asides.length + 1));
  asides.forEach((aside, index) => beats.splice((index + 1) * (pitch + 1), 0, aside));
  return { stories, mixes, gaps, beats: [scenery, ...beats] };
}

export function beatOf(name: string, ...choices: Segment[]): Beat {
  return { name, choices, rest: REST.breath };
}

export function unlit(beat: Beat): Beat {
  return { ...beat, isUnlit: true };
}

function fought(beat: Beat): Beat {
  return { ...beat, rest: REST.fight, isFight: true };
}
