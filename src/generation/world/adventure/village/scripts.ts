// What villagers do all day.
import type { Random } from '../../../../engine/core/random';
import { seconds } from '../../../../engine/core/units';
import type { Step } from '../../villagers';
import type { Home } from './homes';

export function patrol(random: Random, { beat }: Home): Step[] {
  return beat.flatMap((to): Step[] => [
    { kind: 'rest', ticks: random.int(seconds(1), seconds(2.5)) },
    { kind: 'walk', to },
  ]);
}

export function work(random: Random, { home }: Home): Step[] {
  return [
    { kind: 'walk', to: home },
    { kind: 'work', ticks: random.int(seconds(2), seconds(4)) },
    { kind: 'rest', ticks: random.int(seconds(0.8), seconds(1.6)) },
  ];
}
