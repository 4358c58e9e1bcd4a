import { installFromDebian, isRootOnDebian } from './debian.js';
import { findProgram } from './programs';

const NAMES = ['firefox', 'firefox-esr'];

/** Installers for these systems put it on no PATH. */
const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** FIREFOX_PATH, else a Firefox on the PATH or in its usual place. On Debian, one is installed if there is none. */
export function firefoxPath() {
  if (!find() && isRootOnDebian()) installFromDebian('firefox-esr');
  const found = find();
  if (!found) throw new Error('No Firefox was found. Install it, or set FIREFOX_PATH to where it is.');
  return found;
}

function find() {
  return findProgram('FIREFOX_PATH', NAMES, USUAL_PLACES);
}
