import type seedrandom from 'seedrandom';
import alea from 'seedrandom/lib/alea.js';
import type { Side } from './geometry';
import { at } from './lists';
import { seedKey } from './text';

export type RandomState = seedrandom.State.Alea;

/** A repeatable stream of random numbers. */
export class Random {
  /** From 0 up to, but not including, 1. */
  readonly next: seedrandom.StatefulPRNG<RandomState>;

  constructor(seed: string, state?: RandomState) {
    this.next = alea(seed, { state: state ?? true });
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** Both ends included. */
  int(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  chance(odds: number): boolean {
    return this.next() < odds;
  }

  side(): Side {
    return this.chance(0.5) ? -1 : 1;
  }

  pick<T>(options: readonly T[]): T {
    return at(options, this.int(0, options.length - 1));
  }

  weighted<T>(options: readonly T[], weightOf: (option: T) => number): T {
    let left = this.next() * options.reduce((total, option) => total + weightOf(option), 0);
    return options.find((option) => (left -= weightOf(option)) < 0) ?? at(options, -1);
  }

  shuffled<T>(options: readonly T[]): T[] {
    const result = [...options];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [result[last], result[other]] = [at(result, other), at(result, last)];
    }
    return result;
  }

  /** A shuffle in which the heavier tend to come first. */
  ranked<T>(options: readonly T[], weightOf: (option: T) => number): T[] {
    const left = [...options];
    return options.flatMap(() => left.splice(left.indexOf(this.weighted(left, weightOf)), 1));
  }

  toJSON(): RandomState {
    return this.next.state();
  }
}

/** Each concern draws from its own named stream, so a change to one never disturbs another. */
export function stream(seed: string, ...name: (string | number)[]): Random {
  return new Random(JSON.stringify([seedKey(seed), ...name]));
}
