import path from 'node:path';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack from 'webpack';
import { licenceGatherer } from './scripts/bundle/licences.js';
import { trimLibraries } from './scripts/bundle/trim.js';

const here = (name) => path.resolve(import.meta.dirname, name);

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
      buildDependencies: { config: [import.meta.filename, here('tsconfig.json')] },
    },
    resolve: { extensions: ['.ts', '.js'] },
  };
  // `npm test` checks the types, so the build need not.
  const typescript = { test: /\.ts$/, loader: 'ts-loader', options: { transpileOnly: true } };
  // The dev server builds in memory, and must not replace the Worker of a release.
  const workerFile = here(`build/worker.${mode}.js`);
  const gatherLicences = licenceGatherer();
  const shipped = (bundle) => [...trimLibraries(bundle), ...(mode === 'production' ? gatherLicences() : [])];
  // The licences have a file of their own, so no comment need stay.
  const minimizerOptions = { compress: { passes: 2 }, format: { comments: false } };
  const optimization = { minimizer: [new MinimizerPlugin({ extractComments: false, minimizerOptions })] };

  const worker = {
    ...common,
    name: 'worker',
    target: 'webworker',
    devtool: false,
    entry: './src/worker/worker.ts',
    output: { path: path.dirname(workerFile), filename: path.basename(workerFile) },
    module: { rules: [typescript] },
    optimization,
    plugins: shipped('worker'),
    devServer: false,
  };

  const game = {
    ...common,
    name: 'game',
    dependencies: ['worker'],
    entry: { headStart: './src/headStart.ts', randio: { import: './src/main.ts', dependOn: 'headStart' } },
    output: { path: here('dist'), filename: '[name].js', publicPath: '', clean: true },
    resolve: {
      ...common.resolve,
      alias: { phaser$: here('src/display/phaser.cjs'), 'worker-script$': workerFile },
    },
    module: {
      rules: [
        typescript,
        // As files of their own, these would not load from file:// or in a sandboxed frame.
        { test: /\.woff2$/, type: 'asset/inline' },
        { test: [/\.css$/, workerFile], type: 'asset/source' },
      ],
    },
    optimization,
    plugins: [
      ...shipped('game'),
      new HtmlWebpackPlugin({ template: 'src/index.html' }),
      new webpack.DefinePlugin({
        PUBLIC_ADDRESS: JSON.stringify(process.env.RANDIO_URL ? new URL(process.env.RANDIO_URL).href : ''),
      }),
    ],
    devServer: { host: 'localhost', hot: false, static: false },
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

  return [worker, game, cli];
};
