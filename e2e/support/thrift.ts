// Most of a scenario's time would go on frames and sound that nobody heeds, and on making the same worlds again.
import { reportError } from '../../src/cli/output';
import { sharedLeaps, sharedOrder } from '../../tests/support/sharedWorlds';

/** ms between the frames that no script has asked for. */
const IDLE_FRAME = 250;

/**
 * Under `automation=manual` the game's loop gets only a few frames a second, as on a slow machine.
 * Any other request for a frame, by a test or by `randio.step`, brings one at once, and the game draws in that too.
 */
export function spareFrames(context) {
  return context.addInitScript((idleTime) => {
    if (new URLSearchParams(location.search).get('automation') !== 'manual') return;
    const request = requestAnimationFrame;
    const waiting = new Map();
    let [requests, timer, isComing, isShowing] = [0, 0, false, false];

    function show(time) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      [isComing, isShowing] = [false, true];
      for (const callback of callbacks) {
        try {
          callback(time);
        } catch (error) {
          reportError(error);
        }
      }
      isShowing = false;
    }

    function hurry() {
      clearTimeout(timer);
      timer = 0;
      if (!isComing) request(show);
      isComing = true;
    }

    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      // Only a loop asks for the next frame from within this one.
      if (isShowing) timer ||= setTimeout(hurry, idleTime);
      else hurry();
      return requests;
    };
  }, IDLE_FRAME);
}

const JOBS = {
  world: sharedOrder,
  leaps: (terrain) => sharedLeaps(terrain),
};

/** Node makes the worlds in the Worker's stead, and each only once. A new Worker takes three times as long over one. */
export async function lendWorlds(context) {
  await context.exposeFunction('workInNode', (name, order) => JSON.stringify(JOBS[name](order)));
  await context.addInitScript(standInForWorker, Object.keys(JOBS));
  await context.addInitScript(repeatFreshSeeds);
}

/** Every page invents the same seeds in turn, so their worlds too are made only once. */
function repeatFreshSeeds() {
  // A reload has to come back to its game, and not merely invent that seed again.
  if (performance.getEntriesByType('navigation')[0]?.type === 'reload') return;
  const draw = crypto.getRandomValues.bind(crypto);
  let count = 0;
  // A seed is drawn as four words. The ids of saves are shorter, and have to differ.
  crypto.getRandomValues = (words) => (words.length === 4 ? words.fill(++count) : draw(words));
}

/**
 * Under `automation=manual`, the Menu's world and a game's next one are made only if `randio.step` waits for them.
 * In real time the next one is made late, by when most scenarios have left the page.
 */
function standInForWorker(names) {
  const isManual = new URLSearchParams(location.search).get('automation') === 'manual';
  const RealWorker = Worker;
  const putOff = [];
  let latest;

  function serveAwaited() {
    if (putOff.length === 0) return;
    const { scene } = randio.state();
    const isAwaited = scene === 'Menu' || (scene === 'Loading' && putOff.at(-1) === latest);
    // Both doors' worlds are put off, and the game may be waiting for either.
    if (isAwaited) for (const serve of putOff.splice(0)) serve();
  }

  window.Worker = class extends EventTarget {
    constructor(url) {
      super();
      this.url = url;
    }

    postMessage(job) {
      const answer = (data) => this.dispatchEvent(new MessageEvent('message', { data }));
      if (!names.includes(job.name)) {
        this.real ??= Object.assign(new RealWorker(this.url), { onmessage: ({ data }) => answer(data) });
        return this.real.postMessage(job);
      }
      latest = async () => answer({ id: job.id, result: JSON.parse(await workInNode(job.name, job.order)) });
      const isAhead = job.order.stage > 0 && !document.querySelector('progress');
      if (isManual && (isAhead || window.randio?.state().scene === 'Menu')) putOff.push(latest);
      else setTimeout(latest, isAhead ? 3000 : 0);
    }
  };

  let automation;
  Object.defineProperty(window, 'randio', {
    get: () => automation,
    set(real) {
      const step = (ticks) => {
        const watch = setInterval(serveAwaited, 20);
        return real.step(ticks).finally(() => clearInterval(watch));
      };
      automation = { ...real, step };
    },
  });
}

/** The game's sound is still made, but with a sixth of the samples, and for no speaker. */
export function spareSound(context) {
  return context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super({ sampleRate: 8000, latencyHint: 'playback', sinkId: { type: 'none' } });
      }
    };
  });
}
