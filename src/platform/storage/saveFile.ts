import { Refusal } from '../refusal';
import type { Save } from './save';
import type { SaveFormat } from './saveFormat';

/** The game touches only these keys: on itch.io, other games share its storage. */
export const SAVE_KEY = 'randio.save';
export const SET_ASIDE_KEY = 'randio.save.unreadable';

/** What is kept between visits. The game plays on without it, and `onTrouble` is told why. It sends `change`. */
export class SaveFile extends EventTarget {
  /** Stored text that could not be read. It is never overwritten. */
  unreadable: string | null = null;
  private save: Save;
  /** The stored text that `save` was read from or written as. Checking it again on every autosave would be slow. */
  private text: string | null = null;
  private isOn = true;

  /** Merely naming `localStorage` can throw, so it is fetched only when needed. */
  constructor(
    readonly format: SaveFormat,
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>,
    private readonly onTrouble: (message: string) => void,
  ) {
    super();
    this.save = format.fresh;
  }

  /** Whether what is written outlasts the page. */
  get isSaving(): boolean {
    return this.isOn;
  }

  /** Reads afresh, as another tab may have written since. */
  read(): Save {
    if (!this.isOn) return this.save;
    let text: string | null = null;
    try {
      text = this.storage().getItem(SAVE_KEY);
      if (text !== null && text !== this.text) this.save = this.format.parse(text);
      this.text = text;
    } catch (error) {
      this.unreadable = text;
      this.turnOff(
        error instanceof Refusal
          ? `the saved data ${error.message}. It is kept as it is`
          : 'this browser does not allow it here',
      );
    }
    return this.save;
  }

  /** Changes some fields, given all of them as they are stored now. */
  update(change: (save: Save) => Partial<Save>): void {
    const save = this.read();
    this.save = { ...save, ...change(save) };
    this.text = this.format.stringify(this.save);
    if (this.isOn) this.write(SAVE_KEY, this.text);
    this.announceChange();
  }

  /** To be called when another tab may have written, too. */
  announceChange(): void {
    this.dispatchEvent(new Event('change'));
  }

  /** Moves unreadable data to a key of its own, and turns saving back on. */
  setAside(): void {
    if (this.unreadable === null) return;
    let key = SET_ASIDE_KEY;
    for (let number = 2; this.storage().getItem(key) !== null; number++) key = `${SET_ASIDE_KEY}.${number}`;
    if (!this.write(key, this.unreadable)) return;
    this.unreadable = null;
    this.isOn = this.write(SAVE_KEY, this.format.stringify(this.save));
  }

  private write(key: string, text: string): boolean {
    try {
      this.storage().setItem(key, text);
      return true;
    } catch {
      this.turnOff("this browser's storage is full");
      return false;
    }
  }

  private turnOff(reason: string): void {
    this.isOn = false;
    this.onTrouble(`Saving is off: ${reason}.`);
  }
}
