// Plain JavaScript, as CI runs it before any package is installed.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Ubuntu is left out, as its browsers are snaps. */
export function isRootOnDebian() {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
}

/** Debian's browsers bring their system libraries with them, and need no server but its own. */
export function installFromDebian(...names) {
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit' });
  // What they only recommend, such as printing and video drivers, is over a hundred packages.
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], {
    stdio: 'inherit',
  });
}
