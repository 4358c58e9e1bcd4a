import crc32 from 'crc-32';

/** What is left of a seed without its letter case, spacing and Unicode form. Equal keys give equal games. */
export function seedKey(seed: string): string {
  return (
    seed
      .normalize('NFKC')
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
      // Down, up and down again, so that ẞ, ß and ss meet.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .normalize('NFKC')
  );
}

/** Eight hex digits. It tells runs apart and finds damage; it is no defence against cheating. */
export function checksumOf(text: string): string {
  return (crc32.str(text) >>> 0).toString(16).padStart(8, '0');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
