/** Each of these folders may import only itself and the ones that it lists. The screen may read them all. */
const RULES_OF_THE_GAME = {
  core: [],
  physics: ['core'],
  puzzle: ['core'],
  snake: ['core'],
  'generation/world': ['core', 'physics', 'puzzle'],
  arena: ['core', 'snake', 'generation/world'],
  simulation: ['core', 'physics', 'puzzle', 'snake', 'generation/world'],
  autopilot: ['core', 'physics', 'puzzle', 'snake', 'generation/world', 'simulation'],
};

const inFolders = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...Object.entries(RULES_OF_THE_GAME).map(([folder, below]) => ({
      name: `${folder} imports only what lies below it`,
      severity: 'error',
      from: { path: inFolders([folder]) },
      to: { path: '^src/', pathNot: inFolders([folder, ...below]) },
    })),
    {
      name: 'the rules and the painters reach Phaser only through physics/arcade.ts',
      severity: 'error',
      from: {
        path: inFolders([...Object.keys(RULES_OF_THE_GAME), 'generation']),
        pathNot: 'physics/arcade.ts',
      },
      to: { path: 'node_modules/phaser/' },
    },
    {
      name: 'no circle of imports, other than of types',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
