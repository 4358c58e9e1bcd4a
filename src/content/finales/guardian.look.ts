import { range } from '../../engine/core/lists';
import { guardOf } from '../../engine/simulation/quests';
import { WHITE } from '../../generation/art/colour';
import { DANGER, WANTED } from '../../generation/art/gameplayColours';
import { dust, ring, sparks, UP, words } from '../../objects/effects/bursts';
import type { FinaleLook, ShotLook } from '../../objects/looks';
import { BOOM, chimes, THUD } from '../../platform/audio/tones';
import { STONE } from './giant.look';
import { drawTell } from './guardianMoves.look';
import { MARKS, QUAKE_WAVE, ROCK } from './guardianPictures.look';

export const guardianLook: FinaleLook = {
  draw(frame) {
    const giant = guardOf(frame.game);
    if (giant) drawTell(frame, giant);
  },
  effects: {
    roar: {
      bursts: () => [{ ...dust(10, 12, 0.6), scale: [1.4, 0.3], lift: -30, ticks: 30 }],
      // Two throats a little apart beat against each other, which makes the growl.
      sound: [
        ...[0, 9].flatMap((apart) => [
          {
            wave: 'sawtooth',
            from: 70 + apart,
            to: 135 + apart,
            length: 0.3,
            volume: 0.14,
            attack: 0.16,
          } as const,
          {
            wave: 'sawtooth',
            from: 135 + apart * 2,
            to: 62 + apart,
            length: 1.1,
            volume: 0.17,
            attack: 0.2,
            delay: 0.1,
          } as const,
        ]),
        { wave: 'noise', from: 900, to: 260, length: 1.1, volume: 0.7, attack: 0.25 },
      ],
      shake: 10,
    },
    harden: {
      bursts: () => [ring(STONE, 3), words('Hardened!', WHITE, 12, 50)],
      sound: [THUD, { wave: 'noise', from: 300, to: 1800, length: 0.22, volume: 0.5 }],
      stop: 4,
    },
    soften: {
      bursts: () => [
        { figure: MARKS.pebble(), count: 14, speed: 13, gravity: 0.22, ticks: 34, spin: 0.2, fadeFrom: 0.8 },
        words('Strike now!', WANTED, 12, 60),
      ],
      sound: [
        { wave: 'noise', from: 2400, to: 300, length: 0.3, volume: 0.5 },
        ...chimes('bell', [7, 12], 0.07, 0.1),
      ],
    },
    thud: {
      bursts: () => [
        ...[0, 0.5].map((heading) => ({
          ...dust(5, 10, 0.08),
          heading,
          lift: 8,
          scale: [1.6, 0.4] as const,
          ticks: 28,
        })),
        {
          figure: MARKS.pebble(),
          count: 7,
          speed: 12,
          heading: UP,
          spread: 0.4,
          gravity: 0.22,
          ticks: 32,
          spin: 0.2,
          fadeFrom: 0.8,
        },
      ],
      sound: [
        { ...BOOM, from: 105 },
        { wave: 'noise', from: 600, to: 110, length: 0.3, volume: 0.7 },
      ],
      stop: 2,
      shake: 9,
    },
    swipe: {
      bursts: ({ amount = 1 }) => [
        { figure: MARKS.claws(true), ticks: 14, scale: [1, 1.1], flipped: amount < 0, fadeFrom: 0.4 },
        sparks(DANGER, 6, 10, { heading: amount < 0 ? 0.4 : 0.1, spread: 0.25 }),
      ],
      sound: [
        ...range(3).map(
          (claw) =>
            ({
              wave: 'noise',
              from: 2600 - claw * 500,
              to: 350,
              length: 0.18,
              volume: 0.45,
              attack: 0.02,
              delay: claw * 0.03,
            }) as const,
        ),
        { ...THUD, volume: 0.3, delay: 0.08 },
      ],
      shake: 5,
    },
  },
};

// Several of each are let go at once, so each is quiet.

export const quakeWaveLook: ShotLook = {
  picture: QUAKE_WAVE,
  fired: { sound: [{ wave: 'noise', from: 260, to: 120, length: 0.9, volume: 0.45, attack: 0.08 }] },
};

export const rockLook: ShotLook = {
  picture: ROCK,
  fired: {
    bursts: () => [dust(4, 3, 1)],
    sound: [{ wave: 'noise', from: 1500, to: 400, length: 0.35, volume: 0.2, attack: 0.03 }],
  },
};
