import { clamp } from '../../../engine/core/geometry';
import { at, keysOf } from '../../../engine/core/lists';
import { WHITE, type Colour } from '../../../generation/art/colour';
import { EMBER, ENERGY, FESTIVE } from '../../../generation/art/gameplayColours';
import { MOODS } from '../../../generation/art/palette';
import { glint, ring, sparks, UP, words } from '../../../objects/effects/bursts';
import type { Burst } from '../../../objects/effects/particles';
import { figures } from '../../../objects/figures';
import type { BossLook, EffectLook, OwnEvent } from '../../../objects/looks';
import { BONE, FLAME, GEM, serpentFigures } from './pictures.look';
import { PHASE_HEALTH, phaseNumber, PHASES, type Serpent, type SerpentDeed } from './serpentState';
import { SERPENT_MUSIC, SERPENT_SOUNDS } from './sounds.look';
import { SerpentView } from './view.look';

function embers(colour: Colour, count: number, speed: number, ticks = 30): Burst {
  return sparks(colour, count, speed, { ticks, gravity: 0.04, scale: [1.8, 0.4] });
}

function shock(colour: Colour, size: number, ticks: number): Burst {
  return { figure: serpentFigures.shock(colour), ticks, scale: [0.1, size], fadeFrom: 0.1 };
}

function shards(count: number, speed: number): Burst {
  return {
    figure: serpentFigures.shard(),
    count,
    speed,
    heading: UP,
    spread: 0.6,
    ticks: 36,
    gravity: 0.25,
    spin: 0.3,
  };
}

function earth(count: number, speed: number): Burst[] {
  return [
    {
      figure: figures.puff(),
      count,
      speed: speed * 1.1,
      heading: UP,
      spread: 0.5,
      ticks: 30,
      scale: [1.8, 0.5],
    },
    {
      figure: serpentFigures.stone(),
      count,
      speed: speed * 1.4,
      heading: UP,
      spread: 0.3,
      ticks: 34,
      gravity: 0.25,
    },
  ];
}

const DEEDS: Readonly<Partial<Record<SerpentDeed, EffectLook<OwnEvent>>>> = {
  rumble: { shake: 6, bursts: () => earth(4, 5) },
  dig: { shake: 4, bursts: () => earth(6, 8) },
  crash: { stop: 3, shake: 13, bursts: () => [ring(FLAME, 2.6, 16), ...earth(11, 11)] },
  roar: {
    stop: 8,
    shake: 16,
    bursts: () => [shock(WHITE, 3, 30), shock(FLAME, 3, 48), shock(WHITE, 3, 70), ring(FLAME, 2.4, 30)],
  },
  clink: { stop: 2, bursts: () => [embers(BONE, 5, 7, 14), words('Clink!', BONE, 16, 36)] },
  hurt: {
    stop: 4,
    shake: 5,
    bursts: ({ amount = 0 }) => [ring(GEM, 2, 16), embers(GEM, 10, 12), words(`-${amount}`, WHITE, 16, 36)],
  },
  shed: { shake: 3, bursts: () => [ring(FLAME, 1.6, 20), embers(FLAME, 8, 9, 60)] },
  burst: {
    stop: 14,
    shake: 24,
    bursts: () => [
      { figure: figures.glow(WHITE, 84), ticks: 50, scale: [2, 9], fadeFrom: 0.1 },
      shock(WHITE, 5, 40),
      shock(FLAME, 5, 80),
      ...[FLAME, ...FESTIVE, ENERGY, BONE].map((colour, index) => ({
        ...embers(colour, 20, 14 + 6 * index, 210),
        gravity: 0.012,
      })),
    ],
  },
  burrow: { shake: 6, bursts: () => earth(4, 5) },
  kindle: { bursts: () => [glint(FLAME, 1.1), sparks(EMBER, 7, 9)] },
  crack: { bursts: () => [shards(5, 8)] },
  unmask: { shake: 5, bursts: () => [ring(GEM, 2.4, 24), shards(9, 10)] },
  felled: { stop: 9, shake: 10, bursts: () => [shock(GEM, 1.4, 24), embers(GEM, 14, 14)] },
};

/** The night wears on with its phases. */
const HOURS = ['Midnight', 'The small hours', 'Before dawn'];

export const serpentLook: BossLook<Serpent> = {
  music: SERPENT_MUSIC,
  moods: [MOODS.night],
  view: (game, boss, flashes) => new SerpentView(game, boss, flashes),
  healthBar: (boss) => ({
    title: `${at(HOURS, phaseNumber(boss))} ${phaseNumber(boss) + 1}/${PHASES.length}`,
    bars: PHASES.map((_, index) => clamp(boss.hp / PHASE_HEALTH - index, 0, 1)),
  }),
  effects: Object.fromEntries(
    keysOf(SERPENT_SOUNDS).map((deed) => [
      `serpent ${deed}`,
      { ...DEEDS[deed], sound: SERPENT_SOUNDS[deed] },
    ]),
  ),
};
