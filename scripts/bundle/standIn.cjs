// Takes the place of each module that trim.js names. It answers only what the libraries themselves
// ask of that module, and throws at anything else.

function refuse(module, use) {
  throw new Error(
    `${module} is left out of the build, but the game uses it (${use}). ` +
      'Take it off the list in scripts/bundle/trim.js, or do without it.',
  );
}

/** A prototype that refuses whatever its heir does not have. What the heir has is as quick as ever. */
function trap(module) {
  return new Proxy(
    {},
    {
      get: (plain, key) => (typeof key === 'symbol' || key in plain ? plain[key] : refuse(module, key)),
      set: (_, key) => refuse(module, String(key)),
    },
  );
}

const heirOf = (prototype, fields) => Object.create(prototype, Object.getOwnPropertyDescriptors(fields));

/** The second argument is the module's entry in trim.js. */
exports.standIn = function standIn(module, { made, calls = [], flags = [], values = {}, classes = [] }) {
  function StandIn() {
    if (!new.target || !made) refuse(module, new.target ? 'new' : 'a call');
  }
  StandIn.prototype = heirOf(trap(module), {
    ...Object.fromEntries(calls.map((name) => [name, () => undefined])),
    ...Object.fromEntries(flags.map((name) => [name, false])),
  });
  Object.assign(StandIn, values);
  for (const name of classes) StandIn[name] = standIn(module, { made: true });
  return Object.setPrototypeOf(StandIn, trap(module));
};

/** Phaser starts and resizes every pipeline, but binds one only to draw with it. */
exports.pipelineStandIn = (module, Pipeline) =>
  class extends Pipeline {
    bind() {
      refuse(module, 'bind');
    }
  };
