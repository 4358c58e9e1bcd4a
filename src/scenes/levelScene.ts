import { at } from '../engine/core/lists';
import { hasNextWorld } from '../engine/simulation/newGame';
import { quit } from '../engine/simulation/tick';
import { drawGhost } from '../objects/actors/ghost';
import type { Frame } from '../objects/frame';
import { tileLook } from '../objects/looks';
import { launchOf } from '../platform/links/launch';
import type { Suspended } from '../platform/storage/suspendedGame';
import type { Handover } from '../play/director';
import type { Services } from '../play/services';
import type { PauseMenu } from '../ui/pause';
import { type KeptGame, savingRow, unsavedBanner } from '../ui/unsavedGame';
import { PlayScene } from './playScene';

export class LevelScene extends PlayScene {
  /** Null for a game that is never suspended. */
  private kept: KeptGame<Suspended> | null = null;

  private banner: HTMLElement | undefined;

  constructor(services: Services) {
    super('Level', services);
  }

  create({ session, wasInterrupted }: Handover): void {
    const { services, lifetime } = this;
    const { autosave, launch } = session;
    this.kept = autosave?.suspends
      ? {
          slot: autosave.slot,
          save() {
            autosave.save();
            services.director.show(launch, autosave.slot.id);
          },
          open: (suspended) => services.director.play(launchOf(suspended)),
        }
      : null;
    this.begin(session);
    this.expectScenery();
    if (wasInterrupted) this.pause();
    autosave?.follow();
    if (!this.kept) return;

    services.director.show(launch, this.kept.slot.id);
    this.banner = unsavedBanner(this.kept, 'Pause to choose.', services, lifetime);
    this.show(this.banner);
    document.addEventListener('visibilitychange', () => autosave?.save(), { signal: lifetime });
    addEventListener('pagehide', () => autosave?.save(), { signal: lifetime });
  }

  protected override drawExtras(frame: Frame): void {
    const { launch, trail } = this.session;
    const prints = launch?.ghost?.alongside(trail, frame.game.world);
    if (prints && !frame.game.state.outcome) drawGhost(frame, prints, this.services.looks);
  }

  protected pauseMenu(): PauseMenu {
    const { kept, services, lifetime } = this;
    const { game, autosave, launch } = this.session;
    const end = (): void => {
      quit(game);
      autosave?.follow();
      this.end();
    };
    // Nothing is lost, so nothing is asked.
    if (launch?.watch) return { rows: () => [{ label: 'Stop watching', choose: end }] };
    kept?.save();
    return {
      rows: (close) => {
        const saving = kept && savingRow(kept, services, lifetime, close);
        if (saving) return [{ ...saving, staysOpen: true }];
        return [kept?.slot.trouble === null && { label: 'Save and leave', choose: () => this.leave(kept) }];
      },
      end,
    };
  }

  protected finish(): void {
    this.banner?.remove();
    this.services.director.openStats(this.session);
  }

  /** Has the scenery painted of whatever comes next: the worlds behind a camp's doors, or the camp after a world. */
  private expectScenery(): void {
    const { session, lifetime, services } = this;
    const { looks, sceneries } = services;
    const { world } = session.game;
    const { seed, stage, biome } = world;
    const hasCampNext = !world.camp && hasNextWorld(session.game);
    sceneries.expect(
      hasCampNext && biome ? [tileLook(looks, { seed, stage, biome }, { index: 0, biome })] : [],
    );
    if (!world.camp) return;
    void Promise.allSettled(session.nextWorlds).then((made) => {
      const worlds = made.flatMap((it) => (it.status === 'fulfilled' ? it.value.world : []));
      if (!lifetime.aborted) sceneries.expect(worlds.map((it) => tileLook(looks, it, at(it.tiles, 0))));
    });
  }

  /** Another tab may have played on while this one stood paused. */
  private leave(kept: KeptGame<Suspended>): void {
    kept.save();
    if (kept.slot.trouble) this.pause();
    else this.services.director.openMenu();
  }
}
