// What moves through the air behind the terrain. It is small, pale or far, so that it is never taken for a threat.
import type { Biome } from '../../engine/world';
import type { Look } from './look';
import { MOODS } from './palette';
import type { Drift } from './weather/drift';
import { BLIZZARD, DRIPS, LEAVES, LIGHTNING, MIST, RAIN, SNOW } from './weather/drifts';
import { AIRSHIP, BALLOONS, BATS, BIRDS, EMBERS, FIREFLIES, SPORES } from './weather/life';

/** Each biome's own. Underground it is always the same. */
const AIR: Readonly<Record<Biome, { day: Drift[]; night?: Drift[]; storm?: Drift[] }>> = {
  city: { day: [AIRSHIP, BIRDS, EMBERS], night: [AIRSHIP, BATS, EMBERS], storm: [RAIN, LIGHTNING] },
  nature: {
    day: [BALLOONS, BIRDS, LEAVES],
    night: [BATS, FIREFLIES],
    storm: [RAIN, LIGHTNING],
  },
  mountains: { day: [BIRDS, MIST, SNOW], night: [MIST, SNOW], storm: [BLIZZARD, LIGHTNING] },
  caverns: { day: [BATS, DRIPS, SPORES] },
};

export function weatherOf({ biome, palette: { mood } }: Look): readonly Drift[] {
  const { day, night = day, storm = day } = AIR[biome];
  if (mood === MOODS.storm) return storm;
  if (mood === MOODS.night) return night;
  return mood === MOODS.haze && !day.includes(MIST) ? [MIST, ...day] : day;
}
