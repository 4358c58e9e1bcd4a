import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['press-start-2p.woff2', 'press-start-2p/files/press-start-2p-latin-400-normal.woff2'],
  ['LICENSE', 'press-start-2p/LICENSE'],
  ['fredoka.woff2', 'fredoka/files/fredoka-latin-500-normal.woff2'],
  ['FREDOKA-LICENSE', 'fredoka/LICENSE'],
])("assets/fonts/%s is the font package's own", (copy, original) => {
  expect(
    readFileSync(`assets/fonts/${copy}`).equals(readFileSync(`node_modules/@fontsource/${original}`)),
  ).toBe(true);
});
