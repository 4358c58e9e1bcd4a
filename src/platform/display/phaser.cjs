// What `import … from 'phaser'` resolves to: only the parts that the game uses, from the same
// source files as the simulation's Arcade bodies, so that nothing ships twice.
require('phaser/src/events/EventEmitter');
require('phaser/src/cameras/2d/CameraManager');
require('phaser/src/gameobjects/DisplayList');
require('phaser/src/gameobjects/GameObjectFactory');
require('phaser/src/scene/ScenePlugin');

module.exports = {
  ...require('phaser/src/const'),
  Core: { Events: require('phaser/src/core/events') },
  Game: require('phaser/src/core/Game'),
  GameObjects: { GameObject: require('phaser/src/gameobjects/GameObject') },
  Renderer: {
    Events: require('phaser/src/renderer/events'),
    WebGL: { Utils: require('phaser/src/renderer/webgl/Utils') },
  },
  Scene: require('phaser/src/scene/Scene'),
  Scenes: { Events: require('phaser/src/scene/events') },
};
