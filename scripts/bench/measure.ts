/** Milliseconds of the processor's time, which other programs disturb far less than the clock's. */
export function cpuTime(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function sum(values: number[]) {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Prints a ratio beside the most that it may be. A miss fails the bench. */
export function judge(figures: string, ratio: number, most: number) {
  const isMet = ratio <= most;
  if (!isMet) process.exitCode = 1;
  console.log(`  ${figures}: ${ratio.toFixed(2)}×, target ${most}× ${isMet ? 'met' : 'MISSED'}`);
}
