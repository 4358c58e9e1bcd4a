import type { Services } from '../play/services';
import { ask, offer, type Aside } from './dialog';
import type { Choice } from './menuList';
import { openSettings } from './settings/settingsPanel';

/** What a game's pause holds, beside the way back and the settings. */
export interface PauseMenu {
  /** With a question, the Y key gives the first row. That must lose nothing. */
  question?: string;
  /** `close` takes the pause away, for a row that stays open. */
  rows: (close: () => void) => (Choice | Aside | false)[];
  sheet?: (menu: HTMLElement) => HTMLElement;
  /** Ends the game for good. It is the last row, and asks first. */
  end?: () => void;
  /** False for a game that does not heed that setting. */
  offersInvincible?: boolean;
}

/** `resume` is called before any answer is heeded. */
export function showPause(
  { question, rows, sheet, end, offersInvincible }: PauseMenu,
  services: Services,
  lifetime: AbortSignal,
  resume: () => void,
): void {
  const open = new AbortController();
  const signal = open.signal;
  lifetime.addEventListener('abort', () => open.abort(), { signal });
  const close = (): void => {
    open.abort();
    services.buttons.forgetPresses();
    resume();
  };

  const own = rows(close);
  const settings: Aside = {
    label: 'Settings',
    staysOpen: true,
    choose: () => openSettings(services, signal, { offersInvincible }),
  };
  const ending: Aside | false = !!end && {
    label: 'End this game',
    staysOpen: true,
    choose() {
      const choose = (): void => {
        close();
        end();
      };
      const text = 'End this game? It cannot be continued.';
      ask(
        { title: 'End this game', text, no: 'No, keep it', yes: { label: 'End the game', choose } },
        services,
        signal,
      );
    },
  };
  const yes = (question && own[0]) || undefined;
  offer(
    {
      title: 'Paused',
      text: question ?? [],
      no: 'Keep playing',
      answers: [...own, settings, ending],
      yes,
      sheet,
    },
    services,
    signal,
    close,
  );
}
