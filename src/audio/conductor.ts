import { Piece } from '../generation/music/composer';
import type { Theme } from '../generation/music/styles';
import { barLength, type Band } from './band';

/** What the game wants to hear. */
export interface Cue {
  seed: string;
  theme: Theme;
  isFight?: boolean;
}

/** Seconds before a bar at which it is handed to the band: more than a slow frame takes. */
const LEAD_TIME = 0.25;

/** Feeds a band one bar at a time, so a change of piece or of mood always comes on a bar line. */
export class Conductor {
  private playing: { name: string; piece: Piece; bar: number } | undefined;
  private nextBarAt = 0;

  constructor(private readonly band: Pick<Band, 'playBar'>) {}

  /** To be called often, with the audio clock's time. Once the calls stop, so does the music. */
  keepTime(now: number, { seed, theme, isFight = false }: Cue): void {
    if (now < this.nextBarAt - LEAD_TIME) return;
    const name = `${theme} ${seed}`;
    if (this.playing?.name !== name) this.playing = { name, piece: new Piece(seed, theme), bar: 0 };
    // After a silence it goes on from now, with no burst of the bars that were missed.
    const start = Math.max(this.nextBarAt, now + 0.02);
    this.band.playBar(this.playing.piece, this.playing.bar++, start, isFight);
    this.nextBarAt = start + barLength(this.playing.piece);
  }
}
