// Gives a stand-in's source in place of a module's own, so that nothing that the module imports is bundled.
const STAND_IN = require.resolve('./standIn.cjs');
const PLAIN_PIPELINE = require.resolve('phaser/src/renderer/webgl/pipelines/SinglePipeline.js');

module.exports = function () {
  const { name, upkeep } = this.getOptions();
  const load = (file) => `require(${JSON.stringify(this.utils.contextify(this.context, file))})`;
  const call = upkeep.pipeline
    ? `pipelineStandIn('${name}', ${load(PLAIN_PIPELINE)})`
    : `standIn('${name}', ${JSON.stringify(upkeep)})`;
  return `module.exports = ${load(STAND_IN)}.${call};`;
};
