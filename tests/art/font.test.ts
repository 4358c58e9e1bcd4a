import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['press-start-2p.woff2', 'files/press-start-2p-latin-400-normal.woff2'],
  ['LICENSE', 'LICENSE'],
])("assets/fonts/%s is the font package's own", (copy, original) => {
  expect(
    readFileSync(`assets/fonts/${copy}`).equals(
      readFileSync(`node_modules/@fontsource/press-start-2p/${original}`),
    ),
  ).toBe(true);
});
