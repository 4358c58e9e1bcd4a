/** The definitions of one sort of thing, by kind. Seeds draw from them in this order. */
export class Registry<Definition extends { readonly kind: string }> {
  readonly kinds: readonly string[];
  private readonly byKind = new Map<string, Definition>();

  /** `sort` names what they are, as in "enemy". */
  constructor(
    private readonly sort: string,
    readonly all: readonly Definition[],
  ) {
    this.kinds = all.map(({ kind }) => kind);
    for (const definition of all) {
      if (this.byKind.has(definition.kind))
        throw new Error(`The ${sort} "${definition.kind}" is listed twice`);
      this.byKind.set(definition.kind, definition);
    }
  }

  get(kind: string): Definition {
    const definition = this.byKind.get(kind);
    if (!definition) throw new Error(`There is no ${this.sort} "${kind}". Is it listed in the content?`);
    return definition;
  }
}
