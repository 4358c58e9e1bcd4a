import Phaser from 'phaser';
import { CONTENT } from '../content/content';
import { LOOKS } from '../content/content.look';
import { SceneryCache } from '../objects/land/sceneryCache';
import { Speakers } from '../platform/audio/speakers';
import { Display } from '../platform/display/display';
import { Buttons } from '../platform/input/buttons';
import { Gamepads } from '../platform/input/gamepads';
import { watchInterruptions } from '../platform/input/interruptions';
import { watchKeyboard } from '../platform/input/keyboard';
import { KeyNames } from '../platform/input/keyNames';
import { watchFingers } from '../platform/input/touch';
import { AddressBar } from '../platform/links/addressBar';
import type { Link } from '../platform/links/link';
import { Preferences } from '../platform/preferences';
import { Curtain } from '../play/curtain';
import { DetailLevel } from '../play/detailLevel';
import { Director } from '../play/director';
import type { Services } from '../play/services';
import { followDevice } from '../ui/legend';

/** Builds all that outlives the scenes, beyond what the head start has made, and joins it up. */
export function startServices(
  { renderer, automation }: Link,
  stage: HTMLElement,
  { overlay, saveFile, worker }: Pick<Services, 'overlay' | 'saveFile' | 'worker'>,
): Services {
  const isManual = automation === 'manual';
  const display = new Display(stage, renderer);
  const sceneries = new SceneryCache(display);
  const curtain = new Curtain();
  // It moves by the clock, and a script's picture of a tick must not.
  if (!isManual) overlay.append(curtain.element);
  const director = new Director(display.game.scene, curtain, new AddressBar(), sceneries);
  const preferences = new Preferences(saveFile, matchMedia('(prefers-reduced-motion: reduce)'));
  const speakers = new Speakers();
  const buttons = new Buttons(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  const gamepads = new Gamepads(buttons, () => speakers.wake());

  addEventListener('storage', () => saveFile.announceChange());
  watchKeyboard(buttons);
  watchFingers(buttons);
  followDevice(buttons);
  preferences.follow(({ keys, deadZone }) => {
    gamepads.deadZone = deadZone / 100;
    buttons.rebind(keys);
    document.body.classList.toggle('calm', !preferences.motion);
  });
  display.game.events.on(Phaser.Core.Events.PRE_STEP, () => gamepads.poll());
  display.game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    director.update();
    if (director.playing?.isReady) display.backend.beginPlay();
  });

  return {
    content: CONTENT,
    looks: LOOKS,
    director,
    display,
    sceneries,
    detail: new DetailLevel(),
    overlay,
    buttons,
    gamepads,
    interruptions: watchInterruptions(isManual),
    keyNames: new KeyNames(buttons),
    speakers,
    saveFile,
    preferences,
    worker,
    isManual,
  };
}
