import * as v from 'valibot';

/** The only key that the game touches: on itch.io, other games share its storage. */
export const SAVE_KEY = 'randio.save';

const VERSION = 1;

const SaveSchema = v.object({ version: v.literal(VERSION), introSeen: v.boolean() });

export type Save = v.InferOutput<typeof SaveSchema>;

const NEW_SAVE: Save = { version: VERSION, introSeen: false };

/** What is kept between visits. The game plays on without it, and `onTrouble` is told why. */
export class SaveFile {
  private save = NEW_SAVE;
  private isWritable = true;

  /** Merely naming `localStorage` can throw, so it is fetched only when needed. */
  constructor(
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>,
    private readonly onTrouble: (message: string) => void,
  ) {}

  /** Reads afresh, as another tab may have written since. */
  read(): Save {
    if (!this.isWritable) return this.save;
    let text: string | null;
    try {
      text = this.storage().getItem(SAVE_KEY);
    } catch {
      return this.turnOff('this browser does not allow it here');
    }
    if (text === null) return this.save;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), SaveSchema), text);
    if (!parsed.success)
      return this.turnOff('the saved data is damaged or from a newer version. It is kept as it is');
    return (this.save = parsed.output);
  }

  update(change: Partial<Save>): void {
    this.save = { ...this.read(), ...change };
    if (!this.isWritable) return;
    try {
      this.storage().setItem(SAVE_KEY, JSON.stringify(this.save));
    } catch {
      this.turnOff("this browser's storage is full");
    }
  }

  private turnOff(reason: string): Save {
    this.isWritable = false;
    this.onTrouble(`Saving is off: ${reason}.`);
    return this.save;
  }
}
