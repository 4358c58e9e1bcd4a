/**
 * For the tests' processes. Every core is busy, so garbage is best collected seldom, and by the thread that made it.
 * And the optimiser, left to itself, takes nearly half of the processor's time.
 * Movers, boxes and powers come in more shapes than the four that V8 would keep track of.
 */
export const V8_FLAGS = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--single-threaded-gc',
  '--max-inlined-bytecode-size-cumulative=100',
  '--no-turbo-loop-peeling',
  '--interrupt-budget=250000',
  '--always-sparkplug',
  '--max-valid-polymorphic-map-count=16',
];
