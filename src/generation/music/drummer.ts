import { keysOf } from '../../engine/core/lists';
import type { Random } from '../../engine/core/random';
import { BARS_PER_PHRASE, Energy, type Phrase } from './form';
import { onsetsOf, STEPS_PER_BAR } from './rhythm';
import { Intensity, type Drum, type Kit, type Note } from './style';

const FIGHT: Kit = {
  kick: 'x...o...x...o...',
  snare: '....x.......x..o',
  tom: '......o....o..o.',
  shaker: 'xoxoxoxoxoxoxoxo',
};

/** Even a fight draws breath in a rest. */
const BREAKDOWN: Kit = { kick: 'x.......x.......', tom: '...o..x...o.x...' };

const FILLS: readonly Kit[] = [
  { tom: '..........x.oxox' },
  { snare: '............o.ox', tom: '..........xo.o..' },
  { rim: '..........ox....', tom: '............xoxo' },
  { snare: '..........o.oo..', tom: '..............xx' },
];

const SOFT_STROKE = 0.5;
/** How many of a groove's drums play at each energy. */
const DRUM_COUNTS = [0, 2, 3, 3];

/** A groove that grows with the phrase's energy. A fill leads into each section, and a cymbal marks the big ones. */
export function drumsOf(groove: Kit, { energy, isAnswer }: Phrase, bar: number, random: Random): Note[] {
  const isResting = energy === Energy.Resting;
  const isFill = bar === BARS_PER_PHRASE - 1 && (isAnswer || isResting || energy === Energy.Climax);
  const fill = isFill ? strokesOf(random.pick(FILLS), Intensity.Calm) : [];
  const fillStart = Math.min(STEPS_PER_BAR, ...fill.map(({ step }) => step));
  const playing = keysOf(groove as Required<Kit>).slice(0, DRUM_COUNTS[energy]);

  const own = strokesOf(groove, Intensity.Calm).filter(({ voice }) => playing.includes(voice as Drum));
  const added = strokesOf(isResting ? BREAKDOWN : FIGHT, Intensity.Fight).filter(
    ({ voice, step }) => !own.some((note) => note.voice === voice && note.step === step),
  );
  const cymbal = strokesOf({ cymbal: 'x' }, energy >= Energy.Full ? Intensity.Calm : Intensity.Fight);
  return [
    ...[...own, ...added].filter(({ voice, step }) => voice === 'kick' || step < fillStart),
    ...fill,
    ...(bar === 0 && !isAnswer ? cymbal : []),
  ];
}

function strokesOf(kit: Kit, intensity: Intensity): Note[] {
  return keysOf(kit as Required<Kit>).flatMap((voice) =>
    onsetsOf(kit[voice] ?? '').map(({ step, mark }): Note => {
      return { part: 'drums', voice, step, steps: 1, intensity, force: mark === 'x' ? 1 : SOFT_STROKE };
    }),
  );
}
