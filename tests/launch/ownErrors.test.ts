import { expect, test } from 'vitest';
import { isOwnError } from '../../src/platform/ownErrors';

const FOLDER = 'https://games.example/html/12/';
const HOME = { href: `${FOLDER}index.html?seed=a/b`, origin: 'https://games.example' };
const from = (stack) => Object.assign(new Error('x'), { stack });

test.each([
  ['its script', { error: null, filename: `${FOLDER}randio.js` }],
  ['its Worker', { error: null, filename: 'blob:https://games.example/1-2' }],
  ['a promise in Chrome', { error: from(`Error: x\n    at t (${FOLDER}rules.js:1:2)`) }],
  ['a promise in Safari', { error: from(`t@${FOLDER}headStart.js:1:2`) }],
])("an error from %s is the game's", (_, thrown) => expect(isOwnError(thrown, HOME)).toBe(true));

test.each([
  [
    "a script under the page's own address",
    { error: from(`global code@${HOME.href}:1:9`), filename: HOME.href },
  ],
  [
    'an extension',
    { error: from('at chrome-extension://abc/inject.js:1:2'), filename: 'chrome-extension://abc/inject.js' },
  ],
  ['a script that is not named', { error: null, filename: '', message: 'Script error.' }],
  ['a promise with no trace', { error: 'Object Not Found' }],
])("an error from %s is not the game's", (_, thrown) => expect(isOwnError(thrown, HOME)).toBe(false));

test("on a disk, where no script is named, an error is taken to be the game's", () => {
  const home = { href: 'file:///games/index.html', origin: 'null' };
  expect(isOwnError({ error: null, filename: '', message: 'Script error.' }, home)).toBe(true);
});
