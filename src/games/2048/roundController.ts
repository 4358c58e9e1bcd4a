import type { Direction } from '../../engine/core/input';
import type { Look } from '../../generation/art/look';
import type { Sound } from '../../platform/audio/sounds';
import type { Speakers } from '../../platform/audio/speakers';
import { PUZZLE_SOUNDS } from './puzzleSounds';
import { highest } from './rules/board';
import type { Move } from './rules/move';
import { outcomeOf, play, type Round } from './rules/round';
import { BIG_MERGE, BoardView } from './view/boardView';
import { Climber } from './view/climber';
import { BOARD_SIDE, type Layout } from './view/layout';

const UNDO_LIMIT = 500;

/** A round being played: its board and its climber, its sounds, and the moves that can be undone. */
export class RoundController {
  readonly view: BoardView;
  readonly climber: Climber;
  private readonly past: Round[] = [];

  constructor(
    public round: Round,
    look: Look,
    private readonly speakers: Speakers,
    private readonly onChange: (gain: number) => void,
  ) {
    this.view = new BoardView(look.palette, round.board, BOARD_SIDE);
    this.climber = new Climber(look);
  }

  arrange({ board, land }: Layout): void {
    this.view.element.style.scale = String(board.width / BOARD_SIDE);
    this.climber.moveTo(land, this.round);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** A move in haste is shown at once, and heard only if it matters. */
  slide(direction: Direction, { isHasty = false, isSolvers = false } = {}): void {
    const before = isSolvers ? { ...this.round, isAided: true } : this.round;
    const turn = play(before, direction);
    if (!turn) {
      this.view.refuse(direction);
      this.speakers.play(PUZZLE_SOUNDS.slideBlocked);
      return;
    }
    const { round, move } = turn;
    if (this.past.push(before) > UNDO_LIMIT) this.past.shift();
    if (isHasty) this.view.show(round.board);
    else this.view.play(move);

    const sound = soundOf(before, round, move);
    if (!isHasty || (sound !== PUZZLE_SOUNDS.slide && sound !== PUZZLE_SOUNDS.merge))
      this.speakers.play(sound, riseOf(sound, move));
    this.become(round);
    if (sound === 'win') this.view.celebrate();
    if (sound === PUZZLE_SOUNDS.bigMerge) this.climber.cheer();
  }

  undo(): void {
    const round = this.past.pop();
    this.speakers.play(round ? 'putDown' : PUZZLE_SOUNDS.slideBlocked);
    if (!round) return;
    this.view.show(round.board);
    this.become(round);
  }

  playOn(): void {
    this.become({ ...this.round, playsOn: true });
  }

  private become(round: Round): void {
    const gain = round.score - this.round.score;
    this.round = round;
    this.climber.show(round);
    this.onChange(gain);
  }
}

function soundOf(before: Round, after: Round, { merges }: Move): Sound {
  const outcome = outcomeOf(after);
  if (outcome) return outcome === 'won' ? 'win' : 'lose';
  const made = Math.max(0, ...merges.map(({ value }) => value));
  if (made < BIG_MERGE) return made > 0 ? PUZZLE_SOUNDS.merge : PUZZLE_SOUNDS.slide;
  return made > highest(before.board) ? 'questDone' : PUZZLE_SOUNDS.bigMerge;
}

/** Semitones. A merge sounds a tone higher for each doubling. */
function riseOf(sound: Sound, { merges }: Move): number {
  return sound === PUZZLE_SOUNDS.merge ? 2 * Math.log2(Math.max(...merges.map(({ value }) => value)) / 4) : 0;
}
