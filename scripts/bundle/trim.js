// Phaser and obscenity are CommonJS, so webpack cannot tell which of their parts the game never uses.
// These are named here, and replaced by a stand-in. Phaser is pinned, and the browser tests run on the result.
import { createRequire } from 'node:module';
import webpack from 'webpack';

const { resolve } = createRequire(import.meta.url);

/** Phaser's source asks `typeof X` for each of these. */
const PHASER_FEATURES = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  EXPERIMENTAL: false,
  PLUGIN_3D: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
  FEATURE_SOUND: false,
};

const each = (folder, names, entry = {}) =>
  Object.fromEntries(names.map((name) => [`${folder}/${name}`, entry]));

const EFFECT = { made: true, calls: ['update', 'reset'], flags: ['isRunning'] };

/**
 * Each module that is left out, with the upkeep that its library does even if the game never uses it:
 * whether one is `made`, the `calls` and `flags` of one that is, and the `values` and `classes` of the module itself.
 
 * Nothing of Arcade is here, so that the browser and Node run the same simulation.
 */
export const UNUSED = {
  // The game has its own input, animation and camera.
  'phaser/src/input/InputManager': { made: true },
  'phaser/src/animations/AnimationManager': { made: true },
  'phaser/src/animations/AnimationState': { made: true, calls: ['update', 'destroy'] },
  ...each('phaser/src/cameras/2d/effects', ['Pan', 'RotateTo', 'Zoom'], EFFECT),
  'phaser/src/cameras/2d/effects/Shake': { ...EFFECT, calls: [...EFFECT.calls, 'preRender'] },
  ...each('phaser/src/cameras/2d/effects', ['Fade', 'Flash'], {
    made: true,
    calls: [...EFFECT.calls, 'postRenderCanvas'],
    flags: [...EFFECT.flags, 'isComplete'],
  }),
  // It loads nothing.
  ...each('phaser/src/textures/parsers', [
    'AtlasXML',
    'JSONArray',
    'JSONHash',
    'KTXParser',
    'PVRParser',
    'UnityYAML',
  ]),
  // Its look needs no shader or mask.
  'phaser/src/gameobjects/components/FX': { made: true, calls: ['destroy'] },
  'phaser/src/display/ColorMatrix': { made: true },
  ...each('phaser/src/display/mask', ['BitmapMask', 'GeometryMask']),
  ...each('phaser/src/renderer/webgl/pipelines', ['FXPipeline', 'fx/index']),
  // Phaser starts each of these, so they have to be pipelines.
  ...each(
    'phaser/src/renderer/webgl/pipelines',
    ['BitmapMaskPipeline', 'LightPipeline', 'PointLightPipeline', 'RopePipeline'],
    { pipeline: true },
  ),
  // Imported whole, for one function or none. Phaser's configuration makes a generator, which nothing draws from.
  'phaser/src/math/index': { classes: ['RandomDataGenerator'], values: { RND: null } },
  'phaser/src/utils/array/matrix/index': {},
  // These probe the browser as the page opens, and one of them starts WebGL only to see if it can.
  ...each('phaser/src/device', ['Audio', 'Video']),
  // Display has chosen a renderer that works before Phaser asks.
  'phaser/src/device/Features': { values: { canvas: true, webGL: true, stableSort: true } },
  // Letters of other alphabets that look like ours. Invented names have none.
  'obscenity/dist/transformer/resolve-confusables/confusables': {
    values: { confusables: {} },
  },
};

const isFileOf = (name, file) => file?.replaceAll('\\', '/').endsWith(`/node_modules/${name}.js`);

/** It asks the finished graph, since modules that come from the cache pass through no loader. */
function demand(names) {
  return ({ hooks }) =>
    hooks.thisCompilation.tap('demand', (compilation) =>
      compilation.hooks.finishModules.tap('demand', (modules) => {
        const files = Array.from(modules, ({ resource }) => resource);
        for (const name of names.filter((it) => !files.some((file) => isFileOf(it, file))))
          compilation.errors.push(
            new webpack.WebpackError(
              `scripts/bundle/trim.js leaves out ${name}, but the bundle has no such module. ` +
                'Correct its name, or take it off the list.',
            ),
          );
      }),
    );
}

function replace(unused) {
  const loader = resolve('./standInLoader.cjs');
  // A query is part of a module's name in the cache, so a change to an entry is never missed.
  const rules = Object.entries(unused).map(([name, upkeep]) => ({
    test: (file) => isFileOf(name, file),
    use: `${loader}?${JSON.stringify({ name, upkeep })}`,
  }));
  return ({ options }) => void options.module.rules.push(...rules);
}

/** Gives the plugins that leave the unused out, and break the build if one of them is not there. */
export function trimLibraries(unused = UNUSED) {
  return [
    new webpack.DefinePlugin(
      Object.fromEntries(Object.entries(PHASER_FEATURES).map(([name, on]) => [`typeof ${name}`, on])),
    ),
    replace(unused),
    demand(Object.keys(unused)),
  ];
}
