import { range } from '../../../../engine/core/lists';

const PINE_TIERS = 6;

export function pine(ground: number, height: number): string {
  const drop = height * 0.28;
  const tiers = range(PINE_TIERS).map((tier) => {
    const [top, half] = [ground - height * (1 - tier * 0.14), height * (0.07 + tier * 0.034)];
    return `M0 ${top} q${half * 0.3} ${drop * 0.7} ${half} ${drop} h${-half * 2} q${half * 0.7} ${-drop * 0.3} ${half} ${-drop}`;
  });
  return tiers.join('');
}
