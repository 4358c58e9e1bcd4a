// The text of the game's page on itch.io, whose editor takes HTML.
import { readFileSync } from 'node:fs';
import { marked } from 'marked';

export const PAGE_MARKDOWN = readFileSync(new URL('page.md', import.meta.url), 'utf8');

/** The site shows the title itself. */
const body = marked.lexer(PAGE_MARKDOWN).filter(({ type, depth }) => type !== 'heading' || depth > 1);

/** It has no head to name its encoding, so it keeps to ASCII. */
export const PAGE_HTML = marked.parser(body).replace(/\P{ASCII}/gu, (sign) => `&#${sign.codePointAt(0)};`);
