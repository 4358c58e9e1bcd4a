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
