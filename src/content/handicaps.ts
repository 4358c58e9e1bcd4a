import type { Handicap } from '../engine/definitions';
import { isWound } from '../engine/events';
import { hunted, rainFire } from './twists/hunted';

const SPILT_SHARE = 0.2;

export const HANDICAPS: readonly Handicap[] = [
  {
    title: 'Cold floor',
    text: 'A chain ends as soon as you land',
    modifies: { chainGrace: () => 0 },
  },
  {
    title: 'Holed purse',
    text: 'Every wound spills some of your embers',
    react({ state: { run }, events }, event) {
      if (!isWound(event)) return;
      const spilt = Math.ceil(run.embers * SPILT_SHARE);
      run.embers -= spilt;
      events.push({ kind: 'chainLost', links: 0, extra: spilt, at: event.at });
    },
  },
  { title: 'Short nights', text: 'Your wounds go with you from world to world', rules: { restHeals: false } },
  {
    title: 'Never alone',
    text: 'The serpent hunts you in every world',
    showsTwist: hunted.kind,
    update: (game) => game.world.twist !== hunted.kind && rainFire(game),
  },
  {
    title: 'Forgetful',
    text: 'A death takes your newest boon',
    rules: { deathTakesBoon: true },
  },
];
