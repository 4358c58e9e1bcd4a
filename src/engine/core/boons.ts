export const BOON_KINDS = [
  'doubleJump',
  'cuttingDash',
  'shockwave',
  'boomerang',
  'glide',
  'riposte',
  'harvest',
  'thorns',
  'sunblade',
  'whirlwind',
  'powderKeg',
  'bubble',
  'stomp',
  'might',
  'vigour',
] as const;

export type BoonKind = (typeof BOON_KINDS)[number];
