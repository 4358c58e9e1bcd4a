import { range } from '../src/engine/core/lists';
import { NEW_PUZZLE_SAVE } from '../src/games/2048/puzzleSave';
import { DIRECTIONS } from '../src/games/2048/rules/board';
import { outcomeOf, play, STANDARD, startRound } from '../src/games/2048/rules/round';
import { expectimax } from '../src/games/2048/solvers/expectimax';
import { greedy } from '../src/games/2048/solvers/greedy';
import { boardFrom } from '../tests/puzzle/boards';
import { saveItem, storedSave } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const LINK = { mode: '2048', seed: 'scenario' };
const START = startRound(LINK.seed, STANDARD);
const ARROWS = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown' };
const WASD = { left: 'KeyA', up: 'KeyW', right: 'KeyD', down: 'KeyS' };

/** Round and round, past any direction that is blocked. */
const circling = (round) =>
  range(4)
    .map((turn) => DIRECTIONS[(round.moves + turn) % 4])
    .find((it) => play(round, it));
const following = (solver) => (round) => solver(round.board).direction;

/** What the rules make of some moves, or of all that there are until the round ends. */
function rehearse(round, choose, moves = Infinity) {
  const directions = [];
  while (directions.length < moves && !outcomeOf(round)) {
    directions.push(choose(round));
    round = play(round, directions.at(-1)).round;
  }
  return { round, directions };
}

/** Presses the keys of a rehearsal, and expects the same of the game. */
async function perform(player, { round, directions }, keys = ARROWS) {
  await player.press(...directions.map((direction) => keys[direction]));
  expect(await player.state()).toMatchObject({
    board: round.board,
    score: round.score,
    outcome: outcomeOf(round),
  });
  return round;
}

async function adjust(player, label, key, times) {
  await player.select(label);
  await player.press(...range(times).map(() => key));
}

/** Runs in the page. Counts the cells that a panel or its veil lies over. */
function hiddenCells() {
  return [...document.querySelectorAll('.socket')].filter((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return !document.elementFromPoint(x + width / 2, y + height / 2).closest('.board');
  }).length;
}

const rowOf = (page, label) => page.getByRole('menuitem').filter({ hasText: label });
const figureOf = (page, name) => page.locator(`.tally dt:text-is("${name}") + dd`);

test('a link starts at once; arrows, swipes, undo and hint work, and no key is dropped', async ({
  player,
  page,
}) => {
  expect(await player.open(LINK)).toMatchObject({
    scene: 'Puzzle',
    board: START.board,
    target: 2048,
    paused: false,
  });
  await player.press(...Object.values(WASD));
  expect((await player.state()).board).toEqual(START.board);

  // With the page's animations frozen, all twenty keys come during the first.
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const round = await perform(player, rehearse(START, circling, 20));
  expect(
    await page.evaluate(() => document.querySelector('.board').getAnimations({ subtree: true }).length),
  ).toBeGreaterThan(0);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(page.locator('.board')).toHaveAccessibleName(
    round.board.map((row) => row.join(' ')).join(', '),
  );
  await expect(figureOf(page, 'Score')).toHaveText(String(round.score));

  await player.press('KeyH');
  expect((await player.step(0)).hint).toBe(expectimax(round.board).direction);
  await expect(page.locator('.arrow')).toBeVisible();

  await player.press(...range(19).map(() => 'KeyU'));
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await player.state()).toMatchObject({ board: START.board, score: 0, hint: null });
  await expect(figureOf(page, 'Best')).toHaveText(String(round.score));

  const swiped = rehearse(START, circling, 4);
  for (const direction of swiped.directions) {
    const [x, y] = { left: [-60, 9], up: [9, -60], right: [60, 9], down: [9, 60] }[direction];
    await page.mouse.move(256, 144);
    await page.mouse.down();
    await page.mouse.move(256 + x, 144 + y, { steps: 2 });
    await page.mouse.up();
  }
  expect((await player.state()).board).toEqual(swiped.round.board);

  // A drag that never leaves a button does not press it.
  const quit = await page.getByRole('button', { name: 'Quit' }).boundingBox();
  await page.mouse.move(quit.x + 4, quit.y + 4);
  await page.mouse.down();
  await page.mouse.move(quit.x + 34, quit.y + 4);
  await page.mouse.up();
  expect((await player.state()).scene).toBe('Puzzle');

  await player.press('KeyQ');
  expect((await player.state()).scene).toBe('Menu');
});

test('the menu sets size, target and keys; a winner plays on, loses, undoes and restarts', async ({
  player,
  page,
}) => {
  await player.open(LINK);
  await player.press('KeyX');
  await expect(rowOf(page, /Target|Size|Keys/)).toHaveText([/2048/, /4×4/, /Arrows/]);
  for (const option of ['Target', 'Keys', /^Solver/, 'Speed', 'Size']) {
    await player.select(option);
    await expect(page.locator('.about')).toContainText('Takes effect');
  }
  await adjust(player, 'Size', 'ArrowRight', 4);
  await expect(page.locator('.about')).toContainText('with "New game"');
  await player.select('New game');
  await expect(page.locator('.about')).toHaveText('Starts on 8×8, to make 2048.');
  await player.press('Enter');
  expect((await player.state()).board).toHaveLength(8);

  await player.press('Escape');
  await adjust(player, 'Size', 'ArrowRight', 1);
  await expect(rowOf(page, /Target|Size/)).toHaveText([/1024/, /3×3/]);
  await adjust(player, 'Keys', 'Enter', 1);
  await adjust(player, 'Target', 'ArrowRight', 1);
  await player.choose('New game');
  await player.press(...Object.values(ARROWS));
  const start = startRound(LINK.seed, { size: 3, target: 16 });
  const won = await perform(player, rehearse(start, following(greedy)), WASD);
  await expect(page.getByRole('heading')).toHaveText('You won!');
  await expect(page.getByRole('menuitem')).toHaveText(['Play on', 'Restart', 'Menu', 'Quit']);
  expect(await page.evaluate(hiddenCells)).toBe(0);

  await player.choose('Play on');
  const rest = rehearse({ ...won, playsOn: true }, circling);
  await perform(player, rest, WASD);
  await expect(page.getByRole('heading')).toHaveText('No move left');
  await expect(page.getByRole('menuitem')).toHaveText(['Restart', 'Undo', 'Menu', 'Quit']);
  expect(await page.evaluate(hiddenCells)).toBe(0);
  await player.choose('Undo');
  expect((await player.state()).outcome).toBeNull();
  await perform(player, { ...rest, directions: rest.directions.slice(-1) }, WASD);

  await player.choose('Menu');
  await expect(page.getByRole('heading')).toHaveText('2048');
  await player.press('Escape');
  await player.choose('Restart');
  const { seed, board } = await player.state();
  expect(board).toEqual(startRound(seed, { size: 3, target: 16 }).board);
  await expect(figureOf(page, 'Best')).toHaveText(String(rest.round.score));
  await player.press('KeyX');
  await player.choose('Quit');
  expect((await player.state()).scene).toBe('Menu');
});

test('the solvers move on N, or by themselves at the chosen speed', async ({ player, page }) => {
  await player.open(LINK);
  await player.press('KeyX');
  await player.choose('Watch the solver');
  await player.press('ArrowUp', 'KeyN', 'KeyN', 'KeyN');
  const boardAfter = (moves) => rehearse(START, following(expectimax), moves).round.board;
  expect((await player.step(60)).board).toEqual(boardAfter(3));
  await player.press('Space');
  expect((await player.step(60)).board).toEqual(boardAfter(3 + 4));
  await player.press('ArrowRight');
  expect((await player.step(60)).tick).toBe(7 + 8);
  await player.press('ArrowLeft', 'ArrowLeft');
  expect((await player.step(60)).tick).toBe(15 + 2);
  await player.press('Space');
  expect((await player.step(60)).tick).toBe(17);

  await player.press('KeyX');
  await adjust(player, 'Target', 'ArrowLeft', 7);
  await adjust(player, /^Solver/, 'ArrowRight', 1);
  await adjust(player, 'Speed', 'ArrowLeft', 2);
  await player.choose('Watch the solver');
  await player.press('Space');
  const { seed, board, outcome } = await player.step(200);
  const { round } = rehearse(startRound(seed, { size: 4, target: 16 }), following(greedy));
  expect({ board, outcome }).toEqual({ board: round.board, outcome: 'won' });
  await expect(page.getByRole('heading')).toHaveText('The solver won!');
  await player.press('KeyQ');
  expect((await player.state()).scene).toBe('Menu');
});

test('a board survives a reload, a link to another seed, and a visit to the Menu', async ({
  player,
  page,
}) => {
  await player.open(LINK);
  const { board } = await perform(player, rehearse(START, circling, 6));
  await page.reload();
  expect((await player.step(0)).board).toEqual(board);

  expect((await player.open({ ...LINK, seed: 'another' })).board).toEqual(
    startRound('another', STANDARD).board,
  );
  await expect(page.getByRole('status')).toContainText('Your unfinished game is kept');
  await player.press('KeyX');
  await player.choose('Continue');
  await page.reload();
  expect(await player.step(0)).toMatchObject({ seed: LINK.seed, board });

  await player.press('KeyX', 'KeyQ');
  await player.select('Mode');
  while (!(await rowOf(page, /^Mode/).textContent()).includes('2048')) await player.press('ArrowRight');
  await player.choose('Play');
  expect(await player.state()).toMatchObject({ scene: 'Puzzle', paused: true });
  await player.press('Enter');
  expect(await player.state()).toMatchObject({ seed: LINK.seed, board, paused: false });
});

test('a new game asks about an unfinished board, and keeps it unless told otherwise', async ({
  page,
  player,
}) => {
  await player.open(LINK);
  const { board } = await perform(player, rehearse(START, circling, 6));
  await player.press('KeyX');
  await player.choose('New game');
  await expect(page.getByRole('dialog', { name: 'New game' })).toBeVisible();
  await player.press('Enter');
  expect((await player.state()).board).toEqual(board);

  await player.choose('New game');
  await player.choose('Keep it');
  expect((await player.step(0)).seed).not.toBe(LINK.seed);
  expect((await player.open(LINK)).board).toEqual(board);
});

/** In one go, so that a slow machine leaves no pause between them. */
function pressAtOnce(page, keys) {
  return page.evaluate((codes) => {
    for (const code of codes)
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
  }, keys);
}

test('keys that are still coming when a board is won choose nothing, but undo works at once', async ({
  page,
  player,
}) => {
  const round = {
    ...START,
    id: 'near',
    moves: 9,
    board: boardFrom('1024 1024 . .\n . . . .\n . . . .\n . . . .'),
  };
  await page.addInitScript(
    ({ name, value }) => localStorage.setItem(name, value),
    saveItem({ puzzle: { ...NEW_PUZZLE_SAVE, rounds: [round] } }),
  );
  await player.open(LINK);
  await pressAtOnce(page, ['ArrowLeft', 'ArrowDown', 'Enter']);
  await expect(page.getByRole('menuitem', { name: 'Play on' })).toHaveAttribute('aria-current', 'true');
  expect(await player.state()).toMatchObject({ seed: LINK.seed, outcome: 'won' });

  await player.press('KeyU');
  await pressAtOnce(page, ['ArrowLeft', 'KeyU']);
  expect(await player.state()).toMatchObject({ board: round.board, outcome: null });
});

test('a board is handed to a solver and taken back, and then sets no best score', async ({
  page,
  player,
}) => {
  await player.open(LINK);
  const own = await perform(player, rehearse(START, circling, 6));
  // To take it straight back saves no second copy.
  for (let presses = 0; presses < 3; presses++) {
    await player.press('KeyT');
    await player.step(0);
  }
  await player.press('KeyN', 'KeyN');
  const aided = rehearse(own, following(expectimax), 2).round;
  expect((await player.step(60)).board).toEqual(aided.board);

  await player.press('KeyT');
  await player.step(0);
  await perform(player, rehearse(aided, circling, 9));
  await expect(figureOf(page, 'Best')).toHaveText('Not with a solver');
  const { best, rounds } = JSON.parse(await storedSave(player)).puzzle;
  expect([best[4], rounds.map(({ moves }) => moves)]).toEqual([own.score, [17, 6]]);
});
