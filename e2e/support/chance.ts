/** Makes the seeds that the game invents follow from a number, for pages opened afterwards. */
export function seedChance(page, number) {
  return page.addInitScript((count) => {
    crypto.getRandomValues = (array) => array.fill(count++);
  }, number);
}
