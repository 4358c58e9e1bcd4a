/** The folders of `src`, from the bottom up. Each may import only those before it. */
const LAYERS = [
  'engine',
  'generation',
  'autopilot',
  'platform',
  'objects',
  'play',
  'ui',
  'games',
  'content',
  'scenes',
  'cli',
];

/** What runs in Node and in the Worker as it does in the page. */
const RULES = '^src/(engine|generation/world|autopilot|games/[^/]+/(rules|solvers)|content)/';
const LOOKS = '\\.look\\.ts$';

const forbid = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more });

module.exports = {
  forbidden: [
    ...LAYERS.map((folder, index) =>
      forbid(
        `${folder} imports only the folders below it`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    forbid(
      'every folder has its place in the order',
      { path: '^src/[^/]+/', pathNot: `^src/(${LAYERS.join('|')})/` },
      {},
    ),
    forbid('no circle of files, even of types', {}, { circular: true, path: '^src/' }),
    forbid('no circle of folders', { path: '^src/' }, { circular: true }, { scope: 'folder' }),
    forbid(
      'the rules know nothing of the screen',
      { path: RULES, pathNot: [LOOKS, '^src/content/saves\\.ts$'] },
      { path: '^src/', pathNot: [RULES, '^src/platform/worker/jobs\\.ts$'] },
    ),
    forbid('only a look imports a look', { path: RULES, pathNot: LOOKS }, { path: LOOKS }),
    forbid(
      'the games stand apart',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'the rules and the painters reach Phaser only through physics/arcade.ts',
      { path: [RULES, '^src/generation/'], pathNot: ['physics/arcade\\.ts$', LOOKS] },
      { path: 'node_modules/phaser/' },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, parser: 'swc' },
};
