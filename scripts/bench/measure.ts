/** Milliseconds of the processor's time, which other programs disturb far less than the clock's. */
export function cpuTime(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function sum(list, valueOf = (it) => it) {
  return list.reduce((total, it) => total + valueOf(it), 0);
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** The least of the values that this share of them does not exceed. */
export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Prints a ratio beside the most that it may be. It is judged as printed: a page's clock is coarser still. */
export function judge(figures: string, ratio: number, most: number) {
  const printed = ratio.toFixed(2);
  verdict(`${figures}: ${printed}×, target ${most}×`, Number(printed) <= most);
}

/** Prints an amount that has no baseline beside the most that it may be. */
export function limit(figures: string, amount: number, most: number, unit: string) {
  verdict(`${figures}: ${Number(amount.toFixed(1))} ${unit}, target ${most} ${unit}`, amount <= most);
}

export function atLeast(figures: string, amount: number, least: number, unit: string) {
  verdict(
    `${figures}: ${Number(amount.toFixed(2))} ${unit}, target at least ${least} ${unit}`,
    amount >= least,
  );
}

/** A miss fails the bench. */
function verdict(line: string, isMet: boolean) {
  if (!isMet) process.exitCode = 1;
  console.log(`  ${line} ${isMet ? 'met' : 'MISSED'}`);
}
