import { describe, expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import type { Price, Reward, Speech } from '../../src/engine/world';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { reloaded } from '../support/content';
import { placeOf, Play } from '../support/level';
import { dialogueOf, reply, villageFrom } from './village';

const PORCH = '..Pv...... ##########';
const SHOP = '.SP.....v...Z. ##############';
const LIFE: Reward = { kind: 'life', count: 1 };

function offer(price: Price, reward: Reward): Speech {
  return {
    text: 'Trade?',
    replies: [
      { text: 'No.' },
      { text: 'Yes.', favour: { kind: 'deal', price, reward }, answer: { text: 'Sold!' } },
    ],
  };
}

function shopWithItem(deliver?: string[]) {
  const play = villageFrom(
    SHOP,
    { talk: offer({ kind: 'heldItem' }, LIFE), thanks: 'Sold out.' },
    { deliver },
  );
  play.tap('left').tap('use');
  play.holdUntil('right', () => play.place.column === 7);
  return play.wait(10).tap('use');
}

describe('a talk', () => {
  test('types itself out, and then waits for the player', () => {
    const play = villageFrom(PORCH, {}).tap('use');
    expect(dialogueOf(play.wait(4)).typed).toBe(4);
    expect(dialogueOf(play.wait(seconds(30))).typed).toBe('Good day.'.length);
    expect(play.tap('confirm').state.interlude).toBeNull();
  });

  test('is hurried by the first press, and not ended by it', () => {
    const text = 'On and on. '.repeat(20);
    const play = villageFrom(PORCH, { talk: { text } }).tap('use').wait(seconds(1));
    expect(dialogueOf(play.tap('use')).typed).toBe(text.length);
  });

  test('is not begun again by one press too many', () => {
    const play = reply(villageFrom(PORCH, {}).tap('use'));
    expect(play.tap('use').state.interlude).toBeNull();
    expect(play.wait(seconds(1)).tap('use').state.interlude?.kind).toBe('dialogue');
  });

  test('gives way to an item that is in reach', () => {
    const play = villageFrom('.vPS. #####', {}).wait(1).tap('use');
    expect([play.player.held?.name, play.state.interlude]).toEqual(['S', null]);
  });

  test('drops a hint that is no longer true', () => {
    const drawing = '..Pv..#.H. ##########';
    const talk: Speech = {
      text: 'Mind H.',
      fact: { about: 'elite', name: 'H', place: placeOf(drawing, 'H') },
    };
    const [fresh, stale] = [villageFrom(drawing, { talk }), villageFrom(drawing, { talk })];
    stale.state.enemies = [];
    expect(dialogueOf(fresh.tap('use')).speech.text).toBe('Mind H.');
    expect(dialogueOf(stale.tap('use')).speech.text).not.toContain('H.');
  });

  test('can be saved half-way, and comes to the same end', () => {
    const play = shopWithItem().wait(3);
    const twin = new Play(reloaded(play.game));
    for (const each of [play, twin]) reply(reply(each, 1)).hold('right', seconds(1));
    expect(suspend(twin.game, 'adventure').state).toEqual(suspend(play.game, 'adventure').state);
    expect(twin.state.run.lives).toBe(4);
  });
});

describe('a trade', () => {
  test('takes the held item for a life, once', () => {
    const play = reply(reply(shopWithItem(), 1));
    expect([play.player.held, play.state.items, play.state.run.lives]).toEqual([null, [], 4]);
    expect(dialogueOf(play.wait(seconds(1)).tap('use')).speech).toEqual({ text: 'Sold out.' });
  });

  test('never takes a quest item', () => {
    const play = reply(shopWithItem(['S']), 1);
    expect(dialogueOf(play).speech.text).toContain('Not S!');
    reply(play);
    expect([play.player.held?.name, play.state.run.lives]).toEqual(['S', 3]);
  });

  test.each([
    { bombs: 1, left: [1], then: undefined },
    { bombs: 2, left: [], then: 'boons' },
    { bombs: 3, left: [1], then: 'boons' },
  ])('of two bombs for a boon, with $bombs in the bag', ({ bombs, left, then }) => {
    const play = villageFrom(PORCH, { talk: offer({ kind: 'bomb', count: 2 }, { kind: 'boon' }) });
    play.player.bag.push({ kind: 'bomb', count: bombs });
    reply(reply(play.tap('use'), 1));
    expect([play.player.bag.map(({ count }) => count), play.state.interlude?.kind]).toEqual([left, then]);
  });
});
