// Takes the place of each module that trim.js names. It answers only what the libraries themselves
// ask of those, so a game that begins to use one fails at that call.
function StandIn() {}

const UPKEEP = ['update', 'reset', 'destroy', 'preRender', 'postRenderCanvas', 'postRenderWebGL'];
// Not enumerable, or a class that mixes this in would take them for its own.
for (const name of UPKEEP) Object.defineProperty(StandIn.prototype, name, { value() {} });

// Display has chosen a renderer that works before Phaser asks.
StandIn.canvas = StandIn.webGL = true;
// Phaser's configuration makes one, which nothing draws from.
StandIn.RandomDataGenerator = StandIn;
// obscenity's table of look-alike letters.
StandIn.confusables = new Map();

module.exports = StandIn;
