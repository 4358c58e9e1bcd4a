/** The platformer's modes that a seed generates. */
export const WORLD_MODES = ['classic', 'adventure'] as const;

export type WorldMode = (typeof WORLD_MODES)[number];
