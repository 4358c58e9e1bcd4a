// Gives a style sheet without its comments and spaces.
const { transformSync } = require('esbuild');

module.exports = (source) => transformSync(source, { loader: 'css', minifyWhitespace: true }).code;
