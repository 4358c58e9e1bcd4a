import {
  differenceEuclidean,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
} from 'culori';

/** The background's mean OKLab lightness, as a share of the terrain's. */
export const BACKGROUND_SHARE = { least: 0.4, most: 0.6 };

/** The OKLab distance at which two colours are distinct. About 0.02 can just be seen. */
export const DISTINCT = 0.15;

/** WCAG's least contrast for text. */
export const READABLE = 4.5;

/** A level editor's words, which the Adventure never shows. */
export const BARRED_WORDS = /\btiles?\b|\bsquares?\b|\b0%|\*|debug/i;

export const VISIONS = {
  normal: (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

export const difference = differenceEuclidean('oklab');

export function mean(numbers: number[]) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
