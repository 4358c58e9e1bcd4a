// Phaser and obscenity are CommonJS, so webpack cannot tell which of their parts the game never uses.
// These are named here, and replaced by a stand-in. Phaser is pinned, and the browser tests run on the result.
import { createRequire } from 'node:module';
import path from 'node:path';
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

/** Nothing of Arcade is here, so that the browser and Node run the same simulation. */
const UNUSED = [
  // The game has its own input, animation and camera.
  'phaser/src/input/InputManager',
  'phaser/src/animations/Animation(Manager|State)',
  'phaser/src/cameras/2d/effects/(Fade|Flash|Pan|RotateTo|Shake|Zoom)',
  // It loads nothing.
  'phaser/src/textures/parsers/(AtlasXML|JSONArray|JSONHash|KTXParser|PVRParser|UnityYAML)',
  // Its look needs no shader or mask.
  'phaser/src/(fx/index|gameobjects/components/FX|display/ColorMatrix|display/mask/(Bitmap|Geometry)Mask)',
  'phaser/src/renderer/webgl/pipelines/(FXPipeline|fx/index)',
  // Imported whole, for one function or none.
  'phaser/src/(math|utils/array/matrix)/index',
  // These probe the browser as the page opens, and one of them starts WebGL only to see if it can.
  'phaser/src/device/(Audio|Features|Video)',
  // Letters of other alphabets that look like ours. Invented names have none.
  'obscenity/dist/transformer/resolve-confusables/confusables',
];

/** Phaser starts each of these, so they have to be pipelines. */
const UNUSED_PIPELINES = ['phaser/src/renderer/webgl/pipelines/(BitmapMask|Light|PointLight|Rope)Pipeline'];

function replace(modules, standIn) {
  const pattern = `node_modules/(${modules.join('|')})\\.js$`.replaceAll('/', '[\\\\/]');
  return new webpack.NormalModuleReplacementPlugin(new RegExp(pattern), ({ createData }) => {
    Object.assign(createData, { resource: standIn, request: standIn, context: path.dirname(standIn) });
  });
}

export function trimLibraries() {
  return [
    new webpack.DefinePlugin(
      Object.fromEntries(Object.entries(PHASER_FEATURES).map(([name, on]) => [`typeof ${name}`, on])),
    ),
    replace(UNUSED, resolve('./standIn.cjs')),
    replace(UNUSED_PIPELINES, resolve('phaser/src/renderer/webgl/pipelines/SinglePipeline.js')),
  ];
}
