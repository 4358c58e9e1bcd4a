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
 * Nothing that moves an Arcade body is here, so that the browser and Node run the same simulation.
 */
export const UNUSED = {
  // The game has its own input, animation and camera.
  'phaser/src/input/InputManager': { made: true },
  'phaser/src/animations/AnimationManager': { made: true },
  ...each('phaser/src/cameras/2d/effects', ['Pan', 'RotateTo', 'Zoom'], EFFECT),
  'phaser/src/cameras/2d/effects/Shake': { ...EFFECT, calls: [...EFFECT.calls, 'preRender'] },
  ...each('phaser/src/cameras/2d/effects', ['Fade', 'Flash'], {
    made: true,
    calls: [...EFFECT.calls, 'postRenderCanvas'],
    flags: [...EFFECT.flags, 'isComplete'],
  }),
  // It loads nothing.
  'phaser/src/cache/CacheManager': { made: true },
  ...each('phaser/src/textures/parsers', [
    'AtlasXML',
    'JSONArray',
    'JSONHash',
    'KTXParser',
    'PVRParser',
    'UnityYAML',
  ]),
  ...each('phaser/src/textures/parsers', ['SpriteSheet', 'SpriteSheetFromAtlas']),
  // Its sprite batches keep their own textures, and nothing is drawn into one.
  ...each('phaser/src/textures', ['CanvasTexture', 'DynamicTexture']),
  ...each('phaser/src/renderer/snapshot', ['CanvasSnapshot', 'WebGLSnapshot']),
  'phaser/src/create/GenerateTexture': {},
  'phaser/src/gameobjects/image/Image': { made: true, calls: ['setOrigin'] },
  ...each('phaser/src/gameobjects/components', [
    'Alpha',
    'BlendMode',
    'Depth',
    'Mask',
    'Pipeline',
    'ScrollFactor',
    'Transform',
    'ComputedSize',
    'Crop',
    'GetBounds',
    'Origin',
    'PathFollower',
    'Size',
    'Texture',
    'TextureCrop',
  ]),
  // Each of these would hold a texture as large as the screen.
  'phaser/src/renderer/webgl/RenderTarget': { made: true },
  'phaser/src/renderer/webgl/wrappers/WebGLFramebufferWrapper': {},
  // Bodies only borrow a world's integrator, so nothing is ever looked up in one.
  'phaser/src/structs/RTree': { made: true },
  // Nor does one body ever stop another.
  ...each('phaser/src/physics/arcade', [
    'Collider',
    'GetOverlapX',
    'GetOverlapY',
    'SeparateX',
    'SeparateY',
    'StaticBody',
  ]),
  'phaser/src/tilemaps/components/GetTilesWithinWorldXY': {},
  // Its look needs no shader or mask.
  'phaser/src/gameobjects/components/FX': { made: true, calls: ['destroy'] },
  ...each('phaser/src/renderer/webgl/pipelines', ['FXPipeline', 'fx/index']),
  // Phaser starts each of these, so they have to be pipelines.
  ...each(
    'phaser/src/renderer/webgl/pipelines',
    ['BitmapMaskPipeline', 'LightPipeline', 'PointLightPipeline', 'RopePipeline', 'UtilityPipeline'],
    { pipeline: true },
  ),
  // Imported whole, for one function or none. Phaser's configuration makes a generator, which nothing draws from.
  'phaser/src/math/index': { classes: ['RandomDataGenerator'], values: { RND: null } },
  'phaser/src/utils/array/matrix/index': {},
  // These probe the browser as the page opens, and one of them starts WebGL only to see if it can.
  ...each('phaser/src/device', ['Audio', 'Video']),
  'phaser/src/device/CanvasFeatures': { values: { supportNewBlendModes: true } },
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
