import path from 'node:path';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack from 'webpack';
import { licenceGatherer } from './scripts/bundle/licences.js';
import { trimLibraries } from './scripts/bundle/trim.js';

const here = (name) => path.resolve(import.meta.dirname, name);

/** Makes a script a global function, which runs at once. The page can then start a Worker from its text. */
const keepAsFunction = (file, name) => [
  new webpack.BannerPlugin({ test: file, raw: true, banner: `(self.${name} = function () {` }),
  new webpack.BannerPlugin({ test: file, raw: true, footer: true, banner: '})();' }),
];

/** Has Chrome compile a script whole while it is still being read, on another thread. It comes after the minifier, which drops comments. */
const compileAhead = (file) =>
  new webpack.BannerPlugin({
    test: file,
    raw: true,
    banner: '//# allFunctionsCalledOnLoad',
    stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT,
  });

export default (_env, { mode = 'production' }) => {
  const common = {
    mode,
    context: here('.'),
    devtool: mode === 'development' && 'cheap-module-source-map',
    stats: 'errors-warnings',
    performance: false,
    // `npm test`, the bench and the gallery each build first, mostly from the same sources.
    cache: {
      type: 'filesystem',
      cacheDirectory: here('build/cache'),
      buildDependencies: { config: [import.meta.filename] },
    },
    resolve: { extensions: ['.ts', '.js'] },
  };
  // `npm test` checks the types, so the build need not.
  const typescript = {
    test: /\.ts$/,
    loader: 'swc-loader',
    options: { jsc: { target: 'es2022', transform: { verbatimModuleSyntax: true } } },
  };
  const gatherLicences = licenceGatherer();

  // The licences have a file of their own, so no comment need stay.
  const minimizerOptions = { ecma: 2020, compress: { passes: 2 }, format: { comments: false } };
  const optimization = {
    minimizer: [
      new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, extractComments: false, minimizerOptions }),
    ],
  };

  // The dev server's own script, which reloads the page, must stay out of the Worker.
  const reloader =
    mode === 'development' ? ['webpack-dev-server/client/index.js?live-reload=true&hot=false'] : [];

  const game = {
    ...common,
    name: 'game',
    entry: {
      rules: './src/worker.ts',
      headStart: { import: './src/headStart.ts', dependOn: 'rules' },
      randio: { import: [...reloader, './src/main.ts'], dependOn: 'headStart' },
    },
    output: { path: here('dist'), filename: '[name].js', publicPath: '', clean: true },
    resolve: {
      ...common.resolve,
      alias: { phaser$: here('src/platform/display/phaser.cjs') },
    },
    module: {
      rules: [
        typescript,
        // As files of their own, these would not load from file:// or in a sandboxed frame.
        { test: /\.woff2$/, type: 'asset/inline' },
        { test: /\.css$/, type: 'asset/source', loader: here('scripts/bundle/styleLoader.cjs') },
      ],
    },
    optimization,
    plugins: [
      ...trimLibraries(),
      ...(mode === 'production' ? gatherLicences() : []),
      ...keepAsFunction('rules.js', 'randioRules'),
      compileAhead('randio.js'),
      new HtmlWebpackPlugin({ template: 'src/index.html' }),
      new webpack.DefinePlugin({
        PUBLIC_ADDRESS: JSON.stringify(process.env.RANDIO_URL ? new URL(process.env.RANDIO_URL).href : ''),
      }),
    ],
    devServer: { host: 'localhost', hot: false, client: false, static: false },
  };

  const cli = {
    ...common,
    name: 'cli',
    target: 'node20',
    entry: './src/cli/randio.ts',
    output: { path: here('build'), filename: 'randio.cjs' },
    module: { rules: [typescript] },
    node: { __dirname: false, __filename: false },
    optimization: { minimize: false },
    plugins: [new webpack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true })],
  };

  return [game, cli];
};
