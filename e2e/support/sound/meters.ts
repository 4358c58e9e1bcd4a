// Measures of a recording, which is `{ rate, channels }`.
import { range } from '../../../src/engine/core/lists';

/** A tenth of a second under this many dB is silent. */
const SILENCE = -55;
/** A click is a jolt this large, which stands this many times above all that is within 3 ms of it. */
const CLICK = { least: 0.004, contrast: 4, reach: 0.003, width: 4 };

export const decibels = (power) => 10 * Math.log10(power + 1e-12);

export function peakOf({ channels }) {
  let peak = 0;
  for (const samples of channels)
    for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

/** Seconds. */
export function longestSilenceOf({ rate, channels }) {
  let [longest, run] = [0, 0];
  for (const power of powersOf(channels, rate / 10)) {
    run = decibels(power) < SILENCE ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest / 10;
}

/** The seconds at which the wave breaks. A drum's noise goes on after its first jolt, and a click does not. */
export function clicksOf({ rate, channels }) {
  const reach = Math.round(CLICK.reach * rate);
  return channels.flatMap((samples) => {
    // The fourth difference takes out the notes, and leaves the breaks.
    const jolts = new Float32Array(samples.length);
    for (let at = 2; at < samples.length - 2; at++)
      jolts[at] = Math.abs(
        samples[at - 2] - 4 * samples[at - 1] + 6 * samples[at] - 4 * samples[at + 1] + samples[at + 2],
      );
    const standsOut = (at) => {
      for (let away = CLICK.width; away < reach; away++)
        if (CLICK.contrast * Math.max(jolts[at - away], jolts[at + away]) > jolts[at]) return false;
      return true;
    };
    const clicks = [];
    for (let at = reach; at < jolts.length - reach; at++)
      if (jolts[at] > CLICK.least && standsOut(at)) clicks.push((at += reach) / rate);
    return clicks;
  });
}

/** dB, weighted as the ear hears, after ITU-R BS.1770 but ungated: of the whole, or of the loudest `span` seconds. */
export function loudnessOf({ rate, channels }, span = channels[0].length / rate) {
  const weighted = channels.map((samples) => weigh(samples, rate));
  const twentieths = powersOf(weighted, rate / 20);
  const count = Math.min(twentieths.length, Math.round(span * 20));
  const spans = range(twentieths.length - count + 1).map((first) =>
    twentieths.slice(first, first + count).reduce((sum, power) => sum + power / count, 0),
  );
  return decibels(Math.max(...spans)) - 0.691;
}

/** Takes off what lies under 60 Hz, and lifts by 4 dB what lies over 1.5 kHz: first-order stand-ins for its filters. */
function weigh(samples, rate) {
  const [rumbleRate, bodyRate] = [60, 1500].map((hertz) => 1 - Math.exp((-2 * Math.PI * hertz) / rate));
  const weighted = new Float32Array(samples.length);
  for (let index = 0, rumble = 0, body = 0; index < samples.length; index++) {
    rumble += rumbleRate * (samples[index] - rumble);
    const heard = samples[index] - rumble;
    body += bodyRate * (heard - body);
    weighted[index] = heard + 0.7 * (heard - body);
  }
  return weighted;
}

/** The mean square of each stretch of so many samples, summed over the channels. */
function powersOf(channels, length) {
  const powers = new Array(Math.floor(channels[0].length / length)).fill(0);
  for (const samples of channels)
    for (let index = 0; index < powers.length * length; index++)
      powers[Math.floor(index / length)] += (samples[index] * samples[index]) / length;
  return powers;
}
