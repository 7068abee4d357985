import { join } from 'node:path';
import { promisify } from 'node:util';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { minify } from 'terser';
import { CACHE } from '../paths.ts';
import { cached } from './cache.ts';
import { DEFINES } from './defines.ts';
import { writePage } from './page.ts';
import type { Job } from './types.ts';

/** React ships as ES5 and is large, so Babel skips it and it gets a chunk of its own. */
const FRAMEWORK = /node_modules[\\/](react|react-dom|scheduler)[\\/]/;

const babel = {
  babelrc: false,
  configFile: false,
  envName: 'production',
  sourceType: 'unambiguous',
  compact: false,
  targets: 'ie 11',
  presets: [['@babel/preset-env', { modules: false }]],
};
const appPresets = [...babel.presets, ['@babel/preset-react', { runtime: 'automatic' }], '@babel/preset-typescript'];

/** Terser, as webpack runs it by default, but cached by chunk: libraries' chunks recur and take seconds each. */
function cachedTerser(compiler: Compiler): void {
  const { Compilation, sources } = compiler.webpack;
  compiler.hooks.compilation.tap('terser', (compilation) => {
    const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE;
    compilation.hooks.processAssets.tapPromise({ name: 'terser', stage }, async (assets) => {
      for (const [name, asset] of Object.entries(assets)) {
        if (!name.endsWith('.js')) continue;
        const { source, map: before } = asset.sourceAndMap();
        const text = source.toString();
        const options = { compress: { passes: 2 }, format: { comments: false }, sourceMap: before !== null };
        const { code = '', map } = await cached(['terser', text, options], () => minify(text, options));
        const minified =
          before && typeof map === 'string'
            ? new sources.SourceMapSource(code, '0', map, text, before, true)
            : new sources.RawSource(code);
        compilation.updateAsset(name, minified);
      }
    });
  });
}

function configuration({ root, entry, outDir, sourceMaps }: Job): Configuration {
  return {
    mode: 'production',
    context: root,
    entry: `./${entry}`,
    target: ['web', 'es5'],
    devtool: sourceMaps && 'source-map',
    output: {
      path: outDir,
      publicPath: '/',
      filename: 'static/js/[name].[contenthash:8].js',
      chunkFilename: 'static/js/[name].[contenthash:8].chunk.js',
      uniqueName: 'app',
      // Without a library name, webpack drops the entry's exports as unused.
      library: { type: 'var', name: 'app' },
    },
    resolve: { extensions: ['.tsx', '.ts', '.jsx', '...'] },
    module: {
      rules: [
        {
          test: /\.[cm]?[jt]sx?$/,
          exclude: /node_modules/,
          loader: 'babel-loader',
          options: { ...babel, presets: appPresets },
        },
        {
          test: /\.[cm]?js$/,
          include: /node_modules/,
          exclude: FRAMEWORK,
          loader: 'babel-loader',
          options: { ...babel, cacheDirectory: join(CACHE, 'babel'), cacheCompression: false },
        },
      ],
    },
    optimization: {
      minimizer: [cachedTerser],
      splitChunks: { chunks: 'all', cacheGroups: { framework: { test: FRAMEWORK, name: 'framework', priority: 1 } } },
    },
    performance: false,
    plugins: [new webpack.DefinePlugin(DEFINES)],
  };
}

export async function bundle(job: Job): Promise<void> {
  const compiler = webpack(configuration(job));
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (!stats || stats.hasErrors()) throw new Error(`webpack failed: ${stats?.toString('errors-only')}`);
  const initial = stats.compilation.entrypoints.get('main')?.getFiles() ?? [];
  const tags = initial.filter((path) => path.endsWith('.js')).map((path) => `<script defer src="/${path}"></script>`);
  writePage(job, tags);
}
