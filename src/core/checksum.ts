import crc32 from 'crc-32';

/** Eight hex digits. It tells runs apart and finds damage; it is no defence against cheating. */
export function checksumOf(text: string): string {
  return (crc32.str(text) >>> 0).toString(16).padStart(8, '0');
}
