import type { SaveFile } from './storage/saveFile';
import type { Settings } from './storage/settings';

/** What a player's eyes are spared. */
export interface Comfort {
  /** Whether the view may shake, and things may fly about for show. */
  readonly motion: boolean;
  /** Whether anything may flash. */
  readonly flashes: boolean;
}

/** The settings as they hold now. Reading the save on every frame would be slow. */
export class Preferences implements Comfort {
  settings: Settings;
  /** The browser's wish. Asking it is slow, and every frame wants to know. */
  private prefersCalm: boolean;
  private readonly followers: ((settings: Settings) => void)[] = [];

  constructor(
    private readonly saveFile: SaveFile,
    reducedMotion: MediaQueryList,
  ) {
    this.settings = saveFile.read().settings;
    this.prefersCalm = reducedMotion.matches;
    reducedMotion.addEventListener('change', ({ matches }) => {
      this.prefersCalm = matches;
      this.reload();
    });
  }

  get motion(): boolean {
    return this.settings.shake ?? !this.prefersCalm;
  }

  get flashes(): boolean {
    return this.settings.flashes ?? !this.prefersCalm;
  }

  /** The share of real time that counts as the game's. */
  get pace(): number {
    return this.settings.speed / 100;
  }

  /** Whether the game is easier than it was made. */
  get isAssisting(): boolean {
    return this.settings.invincible || this.pace < 1;
  }

  /** Tells a listener the settings now, and after every change. */
  follow(follower: (settings: Settings) => void): void {
    this.followers.push(follower);
    follower(this.settings);
  }

  change(changes: Partial<Settings>): void {
    this.saveFile.update(({ settings }) => ({ settings: { ...settings, ...changes } }));
    this.reload();
  }

  /** To be called when the save may have changed in another way, as by an import. */
  reload(): void {
    this.settings = this.saveFile.read().settings;
    for (const follower of this.followers) follower(this.settings);
  }
}
