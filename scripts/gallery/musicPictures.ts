// Runs in a recording booth: draws a piece's notes over the spectrum of its recording, on one axis of time.
import { hertzOf, spectrometer } from '../../e2e/support/sound/ears';
import { decibels } from '../../e2e/support/sound/meters';
import { range } from '../../src/engine/core/lists';
import { Piece, placeOf } from '../../src/generation/music/piece';
import { STEPS_PER_BAR } from '../../src/generation/music/rhythm';
import { Intensity } from '../../src/generation/music/style';
import { DRUMS } from '../../src/platform/audio/instruments';
import { THEMES } from '../../tests/support/looks';

export * from '../../e2e/support/sound/kit';

/** px. */
const WIDTH = 1920;
const ROLL = { height: 400, row: 6 };
const SPECTRUM = { height: 330 };
/** MIDI numbers: the top of the roll, and 33 Hz to 16 kHz. */
const TOP_NOTE = 90;
const HEARD = { lowest: 24, highest: 131 };
/** dB. */
const SHADES = { darkest: -85, brightest: -20 };

const COLOURS = {
  lead: '#ffd84a',
  harmony: '#ff9a2e',
  chords: '#3d4f9e',
  arpeggio: '#35d68f',
  bass: '#ff5fa8',
  riff: '#a0453c',
  drums: '#cccccc',
};

/** A PNG, in base 64. Without a piece there is only the spectrogram. */
export function pictureOf(recording, take) {
  const top = take ? ROLL.height : 0;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: top + SPECTRUM.height,
  });
  const pen = canvas.getContext('2d');
  pen.fillRect(0, 0, WIDTH, top);
  pen.font = '13px monospace';
  if (take) drawRoll(pen, take);
  drawSpectrogram(pen, recording, top);
  return canvas.toDataURL().split(',')[1];
}

function drawRoll(pen, { seed, theme, seconds, fightFrom }) {
  const piece = new Piece(seed, THEMES[theme]);
  const barWidth = (WIDTH * piece.barLength) / seconds;
  for (const index of range(Math.ceil(WIDTH / barWidth))) {
    const { phrase, bar } = placeOf(index);
    pen.fillStyle = bar === 0 ? '#777777' : '#262626';
    pen.fillRect(index * barWidth, 0, 1, ROLL.height);
    pen.fillStyle = '#ffffff';
    const name = phrase.singer ? `${phrase.strain}${phrase.isAnswer ? '.' : '?'}` : 'rest';
    if (bar === 0) pen.fillText(name, index * barWidth + 4, 12);
    pen.fillText(String(piece.chordAt(index) + 1), index * barWidth + 4, ROLL.height - 50);
    for (const note of piece.bar(index).toReversed()) {
      const x = (index + note.step / STEPS_PER_BAR) * barWidth;
      if (note.intensity === Intensity.Fight && x < (WIDTH * fightFrom) / seconds) continue;
      const row = TOP_NOTE - (note.pitch ?? 25 + Object.keys(DRUMS).indexOf(note.voice));
      pen.fillStyle = COLOURS[note.part];
      pen.fillRect(x, row * ROLL.row, (note.steps * barWidth) / STEPS_PER_BAR - 1, ROLL.row - 1);
    }
  }
}

function drawSpectrogram(pen, recording, top) {
  const { height } = SPECTRUM;
  const seconds = recording.channels[0].length / recording.rate;
  const spectrumAt = spectrometer(recording, 4096);
  const image = pen.createImageData(WIDTH, height);
  const hertzAt = (y) => hertzOf(HEARD.highest - (y / height) * (HEARD.highest - HEARD.lowest));
  for (const x of range(WIDTH)) {
    const powerAt = spectrumAt((x / WIDTH) * seconds);
    for (let y = 0; y < height; y++) {
      const heat = (decibels(powerAt(hertzAt(y))) - SHADES.darkest) / (SHADES.brightest - SHADES.darkest);
      image.data.set(
        [
          400 * heat - 40,
          480 * heat - 220,
          130 * Math.sin(5 * Math.max(0, heat)) + 600 * Math.max(0, heat - 0.7),
          255,
        ],
        4 * (y * WIDTH + x),
      );
    }
  }
  pen.putImageData(image, 0, top);
  pen.fillStyle = '#ffffff';
  for (const hertz of [100, 1000, 10000])
    pen.fillText(`– ${hertz} Hz`, 0, top + 4 + range(height).find((y) => hertzAt(y) <= hertz));
}

/** The channels as 16-bit samples, in base 64. */
export function samplesOf({ channels }) {
  return Promise.all(
    channels.map(async (samples) => {
      const reader = new FileReader();
      reader.readAsDataURL(new Blob([Int16Array.from(samples, (sample) => sample * 32767)]));
      await new Promise((resolve) => (reader.onload = resolve));
      return reader.result.split(',')[1];
    }),
  );
}
