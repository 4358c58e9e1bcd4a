import { gzipSync } from 'node:zlib';
import { filesToUpload, zipOf } from '../../upload';
import { judge } from '../measure';
import { stockPhaser } from './pages';

const UPLOAD_TO_PHASER = 1.5;

export async function benchSize() {
  const upload = (await zipOf(filesToUpload())).length;
  const phaser = gzipSync(stockPhaser(), { level: 9 }).length;
  const kB = (bytes) => `${Math.round(bytes / 1000)} kB`;
  judge(`The upload ${kB(upload)}, stock Phaser gzipped ${kB(phaser)}`, upload / phaser, UPLOAD_TO_PHASER);
}
