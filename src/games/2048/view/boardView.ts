import type { Place, Point } from '../../../engine/core/geometry';
import type { Direction } from '../../../engine/core/input';
import { range } from '../../../engine/core/lists';
import { css, mix } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import { animate, div } from '../../../platform/display/elements';
import type { Board, Piece } from '../rules/board';
import type { Move } from '../rules/move';
import { pieceMaker } from './pieces';

/** ms. */
const SLIDE_TIME = 100;
const POP_TIME = 170;
const RING_TIME = 380;
const WAVE_TIME = 320;

/** The share of a cell's pitch that lies between cells. */
const GAP = 0.085;
/** px by which the board leans into a move that is blocked. */
const LEAN = 7;
/** A merge to this number or above sends out a ring, and is worth a cheer. */
export const BIG_MERGE = 64;

const HEADINGS: Readonly<Record<Direction, Point>> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
};

/**
 * An animated 2048 board. It keeps no game of its own: each call shows where things stand now and cuts
 * short whatever was still moving, so input never has to wait for it.
 */
export class BoardView {
  readonly element: HTMLElement;
  private readonly pieces = div('pieces');
  private readonly arrow = div('arrow');
  private readonly makePiece: (value: number) => HTMLElement;
  private readonly gap: number;
  private readonly pitch: number;

  /** `side` is the px that it may fill. It takes the largest size at which every cell lies on whole pixels. */
  constructor(palette: Palette, board: Board, side: number) {
    const size = board.length;
    this.gap = Math.round((side / size) * GAP);
    this.pitch = Math.floor((side - this.gap) / size);
    this.makePiece = pieceMaker(palette, this.pitch - this.gap);

    const sockets = range(size).flatMap((row) =>
      range(size).map((column) => this.placed(div('socket'), { column, row })),
    );
    this.element = div('board', ...sockets, this.pieces, this.arrow);
    this.element.role = 'img';
    this.element.style.cssText = `
      width: ${size * this.pitch + this.gap}px; --side: ${this.pitch - this.gap}px;
      --ink: ${css(palette.ink)}; --frame: ${css(mix(palette.ink, palette.fog(0.6), 0.75))};
      --rim: ${css(palette.fog(0))}`;
    this.show(board);
  }

  /** Shows a board at rest. */
  show(board: Board): void {
    const pieces = board.flatMap((values, row) => values.map((value, column) => ({ column, row, value })));
    this.clear(board);
    for (const piece of pieces) if (piece.value !== 0) this.add(piece);
  }

  /** Shows a move being made. */
  play({ board, trips, merges, arrival }: Move): void {
    this.clear(board);
    for (const { value, from, to } of trips) {
      const piece = this.add({ ...to, value });
      const [x, y] = [(from.column - to.column) * this.pitch, (from.row - to.row) * this.pitch];
      if (x !== 0 || y !== 0)
        animate(piece, { translate: [`${x}px ${y}px`, '0 0'] }, { duration: SLIDE_TIME, easing: 'ease-out' });
    }
    const afterSlide = { delay: SLIDE_TIME, duration: POP_TIME, fill: 'backwards' } as const;
    animate(this.add(arrival), { scale: [0, 1.06, 1] }, { ...afterSlide, delay: SLIDE_TIME * 0.7 });
    for (const merge of merges) {
      // It covers the two that made it.
      const piece = this.add(merge);
      animate(piece, { scale: [1, 1.17, 1], opacity: [0, 1, 1], offset: [0, 0.2] }, afterSlide);
      if (merge.value >= BIG_MERGE) this.ring(merge, piece.style.backgroundColor);
    }
  }

  /** Shows that a direction is blocked. */
  refuse(direction: Direction): void {
    const { x, y } = HEADINGS[direction];
    animate(
      this.pieces,
      { translate: ['0 0', `${x * LEAN}px ${y * LEAN}px`, '0 0'] },
      { duration: POP_TIME },
    );
  }

  /** Sends a wave across the numbers, for a win. */
  celebrate(): void {
    const width = this.element.offsetWidth;
    for (const piece of this.pieces.querySelectorAll<HTMLElement>('.piece')) {
      const delay = SLIDE_TIME + POP_TIME + (WAVE_TIME * (piece.offsetLeft + piece.offsetTop)) / width / 2;
      const transform = ['none', 'translateY(-14%)', 'none'];
      animate(piece, { transform }, { delay, duration: WAVE_TIME, easing: 'ease-in-out' });
    }
  }

  /** Points the way, until the board next changes. */
  point(direction: Direction): void {
    this.arrow.className = `arrow ${direction}`;
    this.arrow.hidden = false;
  }

  private clear(board: Board): void {
    this.element.ariaLabel = board.map((values) => values.join(' ')).join(', ');
    this.arrow.hidden = true;
    this.pieces.replaceChildren();
  }

  private add(piece: Piece): HTMLElement {
    return this.pieces.appendChild(this.placed(this.makePiece(piece.value), piece));
  }

  private ring(place: Place, colour: string): void {
    const ring = this.pieces.appendChild(this.placed(div('ring'), place));
    ring.style.color = colour;
    animate(
      ring,
      { scale: [1, 1.7], opacity: [1, 0] },
      { delay: SLIDE_TIME, duration: RING_TIME, easing: 'ease-out' },
    );
  }

  private placed(element: HTMLElement, { column, row }: Place): HTMLElement {
    element.style.left = `${this.gap + column * this.pitch}px`;
    element.style.top = `${this.gap + row * this.pitch}px`;
    return element;
  }
}
