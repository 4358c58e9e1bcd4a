import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { Registry } from '../../src/engine/core/registry';

const SOURCE = new URL('../../src/', import.meta.url);
const KINDS = Object.values(CONTENT).flatMap((it) => (it instanceof Registry ? it.kinds : []));

/** Words that the engine, the rig or the sound use for something of their own, too. */
const SHARED = [
  'strength',
  'defence',
  'health',
  'speed',
  'glide',
  'wave',
  'visit',
  'deliver',
  'bomb',
  'blade',
  'arrow',
  'sky',
  'boulder',
  'cage',
  'hail',
];

const name = (kinds) => `'(${kinds.join('|')})'`;
const COMPARED = new RegExp(`([=!]== |case |includes\\(|\\.get\\()${name(KINDS)}|${name(KINDS)} [=!]==`);
const NAMED = new RegExp(name(KINDS.filter((kind) => !SHARED.includes(kind))));

test('outside the content and the migration, no kind is named or compared', () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !/^content\/|format1\.ts$/.test(file));
  const offences = files.flatMap((file) =>
    readFileSync(new URL(file, SOURCE), 'utf8')
      .split('\n')
      .filter((line) => COMPARED.test(line) || NAMED.test(line))
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(files.length).toBeGreaterThan(100);
  expect(offences).toEqual([]);
});

test('every effect that the content sends has a look', () => {
  const sent = readdirSync(new URL('content/', SOURCE), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [
      ...readFileSync(new URL(`content/${file}`, SOURCE), 'utf8').matchAll(
        /(?: effect:|playEffect\(game,) (.*)/g,
      ),
    ])
    .flatMap(([, words]) => [...words.matchAll(/(?:^|[?:] )'(.+?)'/g)].map(([, effect]) => effect));
  expect(sent).toEqual(expect.arrayContaining(['caught', 'riposte', 'toss won', 'toss lost']));
  expect(sent.filter((effect) => !LOOKS.effects.kinds.includes(effect))).toEqual([]);
});
