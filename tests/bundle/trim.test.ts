import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import webpack from 'webpack';
import { trimLibraries, UNUSED } from '../../scripts/bundle/trim.js';

const SHAKE = 'phaser/src/cameras/2d/effects/Shake';
const BODY = 'phaser/src/physics/arcade/StaticBody';
const PARSER = 'phaser/src/textures/parsers/JSONHash';
const MATH = 'phaser/src/math/index';
const LIGHT = 'phaser/src/renderer/webgl/pipelines/LightPipeline';

const folder = mkdtempSync(join(tmpdir(), 'randio-trim-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Bundles an entry that exports some modules by their names. Builds of one name share a cache. */
async function build(name, modules, plugins) {
  const entry = join(folder, `${name}.cjs`);
  writeFileSync(entry, modules.map((it) => `exports['${it}'] = require('${it}');`).join('\n'));
  const compiler = webpack({
    mode: 'none',
    entry,
    resolve: { modules: [resolve('node_modules')], exportsFields: [] },
    output: { path: folder, filename: `${name}.out.cjs`, library: { type: 'commonjs2' } },
    cache: { type: 'filesystem', cacheDirectory: folder, name },
    plugins,
  });
  const { compilation } = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  return {
    errors: compilation.errors.map(({ message }) => message),
    built: [...compilation.modules].filter((it) => compilation.builtModules.has(it)).map((it) => it.resource),
    load: () => createRequire(entry)(join(folder, `${name}.out.cjs`)),
  };
}

describe('the build', () => {
  test('breaks on each name that matches no module, with a cold cache or a warm one', async () => {
    const unused = { [SHAKE]: {}, [`${SHAKE}r`]: {}, [BODY]: {} };
    const cold = await build('missing', [SHAKE], trimLibraries(unused));
    expect(cold.errors).toEqual(
      [`${SHAKE}r`, BODY].map((name) => expect.stringContaining(`leaves out ${name}, but the bundle`)),
    );
    expect(cold.built).toContainEqual(expect.stringContaining('Shake'));

    const warm = await build('missing', [SHAKE], trimLibraries(unused));
    expect(warm.built).not.toContainEqual(expect.stringContaining('Shake'));
    expect(warm.errors).toEqual(cold.errors);
  });
});

describe('a stand-in', () => {
  let stubs;
  const refusal = (name) =>
    new RegExp(`^${name} is left out.*Take it off the list in scripts/bundle/trim.js`);

  beforeAll(async () => {
    const { errors, load } = await build('all', Object.keys(UNUSED), trimLibraries());
    expect(errors).toEqual([]);
    stubs = load();
  });

  test("is silent at its library's upkeep, and throws at any other use", () => {
    const shake = new stubs[SHAKE]();
    expect([shake.update(), shake.isRunning]).toEqual([undefined, false]);
    expect(() => shake.start(100)).toThrow(refusal(SHAKE));
    expect(() => shake.progress).toThrow(refusal(SHAKE));
    expect(() => (shake.duration = 1)).toThrow(refusal(SHAKE));
    expect(() => new stubs[BODY]()).toThrow(refusal(BODY));
    expect(() => stubs[PARSER]()).toThrow(refusal(PARSER));

    const generator = new stubs[MATH].RandomDataGenerator();
    expect(() => generator.frac()).toThrow(refusal(MATH));
  });

  test('names its own module', () => {
    for (const name of Object.keys(UNUSED).filter((it) => !UNUSED[it].pipeline))
      expect(() => stubs[name].Between).toThrow(refusal(name));
  });

  test('for a pipeline can be started, but throws when something is drawn with it', () => {
    const { prototype } = stubs[LIGHT];
    expect(prototype.boot).toBeTypeOf('function');
    expect(() => prototype.bind()).toThrow(refusal(LIGHT));
  });
});
