import { SAVE_FORMAT } from '../../src/content/saves';
import { SaveFile } from '../../src/platform/storage/saveFile';

/** A browser's storage, which all its tabs share. */
export class Browser {
  private readonly items = new Map();

  /** What one more tab has of it. */
  saveFile() {
    const storage = {
      getItem: (key) => this.items.get(key) ?? null,
      setItem: (key, text) => this.items.set(key, text),
    };
    return new SaveFile(
      SAVE_FORMAT,
      () => storage,
      (trouble) => {
        throw new Error(trouble);
      },
    );
  }

  read() {
    return this.saveFile().read();
  }
}
