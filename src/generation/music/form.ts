export const BARS_PER_PHRASE = 4;

export type Strain = 'verse' | 'chorus' | 'bridge';

/** How much of the band is playing. Each part joins at one of these. */
export const Energy = { Resting: 0, Light: 1, Full: 2, Climax: 3 } as const;

/** Four bars. A strain is two of them: a question that is left open, and an answer that comes home. */
export interface Phrase {
  strain: Strain;
  isAnswer: boolean;
  energy: number;
  /** In a rest no one sings, and the arpeggio comes forward. */
  singer: 'lead' | 'second' | null;
}

function section(strain: Strain, energy: number, singer: Phrase['singer']): Phrase[] {
  return [false, true].map((isAnswer) => ({ strain, isAnswer, energy, singer }));
}

const REST: Phrase = { strain: 'verse', isAnswer: false, energy: Energy.Resting, singer: null };

/** One round of a piece. */
export const FORM: readonly Phrase[] = [
  ...section('verse', Energy.Light, 'lead'),
  ...section('chorus', Energy.Full, 'lead'),
  REST,
  ...section('verse', Energy.Full, 'second'),
  ...section('bridge', Energy.Light, 'second'),
  ...section('chorus', Energy.Climax, 'lead'),
  REST,
];

/** How high each of a strain's eight bars lies, in degrees above the key note. A chorus soars over its verse. */
export const ARCHES: Readonly<Record<Strain, readonly string[]>> = {
  verse: ['21322120', '23412320', '10311020', '32413220'],
  chorus: ['56745667', '65746530', '54645467'],
  bridge: ['34543420', '43244320'],
};
