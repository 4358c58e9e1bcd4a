import { BARS_PER_PHRASE } from '../../generation/music/form';
import { Piece } from '../../generation/music/piece';
import { STEPS_PER_BAR } from '../../generation/music/rhythm';
import { Intensity, type Note, type Theme } from '../../generation/music/style';
import type { Band } from './band';

/** What the game wants to hear. */
export interface MusicRequest {
  seed: string;
  theme: Theme;
  intensity: Intensity;
}

/** Seconds before its time at which a note is handed to the band: more than a slow frame takes. */
const LEAD_TIME = 0.3;
/** Seconds without a call after which the beat is given up, and the seconds until it then starts anew. */
const LOST = 1;
const UPBEAT = 0.05;
/** Seconds for which a fight is still heard, so that the drums do not come and go with every glance. */
const AFTERMATH = 2.5;

/** Feeds a band a few notes at a time. A fight is heard at once; its end, and a new piece, wait for a bar line. */
export class Conductor {
  piece: Piece | undefined;
  /** The next bar of each theme of this seed, so that coming back to a biome does not start its piece again. */
  private readonly bookmarks = new Map<string, number>();
  private notes: Note[] = [];
  private step = 0;
  private stepAt = -Infinity;
  private fightUntil = 0;
  private isFight = false;

  constructor(private readonly band: Pick<Band, 'begin' | 'play'>) {}

  /** To be called often, with the audio clock's time. Once the calls stop, so does the music. */
  keepTime(now: number, cue: MusicRequest): void {
    if (now > this.stepAt + LOST) [this.step, this.stepAt] = [0, now + UPBEAT];
    if (cue.intensity >= Intensity.Fight) [this.isFight, this.fightUntil] = [true, now + AFTERMATH];

    while (this.stepAt < now + LEAD_TIME) {
      const piece = this.step > 0 && this.piece ? this.piece : this.startBar(cue);
      const stepLength = piece.barLength / STEPS_PER_BAR;
      const time = this.stepAt + (this.step % 2) * piece.style.swing * stepLength;
      const intensity = this.isFight && cue.intensity === Intensity.Calm ? Intensity.Fight : cue.intensity;
      // Notes that a hitch made late are dropped: the beat holds, and nothing comes in a burst.
      for (const note of this.notes)
        if (note.step === this.step && note.intensity <= intensity && time >= now)
          this.band.play(note, time, stepLength);
      this.step = (this.step + 1) % STEPS_PER_BAR;
      this.stepAt += stepLength;
    }
  }

  private startBar({ seed, theme }: MusicRequest): Piece {
    if (this.piece?.seed !== seed) this.bookmarks.clear();
    let bar = this.bookmarks.get(theme.name) ?? 0;
    if (this.piece?.seed !== seed || this.piece.theme.name !== theme.name) {
      this.piece = new Piece(seed, theme);
      this.band.begin(this.piece, this.stepAt);
      bar = Math.ceil(bar / BARS_PER_PHRASE) * BARS_PER_PHRASE;
    }
    this.bookmarks.set(theme.name, bar + 1);
    this.notes = this.piece.bar(bar);
    this.isFight = this.stepAt < this.fightUntil;
    return this.piece;
  }
}
