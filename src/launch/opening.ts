import { seedKey } from '../engine/core/text';
import type { Save } from '../platform/storage/saveFormat';
import { gameAtStake } from '../platform/storage/suspendedGame';
import type { Launch } from '../platform/links/launch';
import type { Link } from '../platform/links/link';

/** What a page opens on. */
export function openingOf({ problem, launch, automation }: Link, save: Save): Launch | 'Menu' | 'Intro' {
  if (problem) return 'Menu';
  // A reload of a link goes on with its game. A script's link has to start at tick 0.
  if (launch) return automation === 'off' ? resumed(launch, save) : launch;
  return save.introSeen || save.suspended ? 'Menu' : 'Intro';
}

function resumed(launch: Launch, save: Save): Launch {
  const resume = gameAtStake(save);
  return resume?.mode === launch.mode && seedKey(resume.seed) === seedKey(launch.seed)
    ? { ...launch, resume }
    : launch;
}
