// Turns a program into fingerprints. It is first reduced to tokens, without what a copier can easily change: comments,
// layout, imports, names and the values of literals. Runs of tokens are then hashed, and Dolos's winnowing keeps enough
// of the hashes that two programs which share a long enough passage have one in common.
import { type Fingerprint, WinnowFilter } from '@dodona/dolos-core';
import type { SourceText } from './sources.js';

export interface Token {
  readonly text: string;
  /** An index into the sources. */
  readonly file: number;
  /** From 0. */
  readonly line: number;
}

/** Of one submission: about 2,500 lines. */
const MOST_TOKENS = 20_000;
/** A name that was used within so many tokens stands for the distance back to that use, which no renaming changes. */
const NAME_REACH = 10;
const NAME = 'name';
const NUMBER = 'number';

/** One list serves every language. A keyword that is missing here counts as a name, in both programs alike. */
const KEYWORDS: ReadonlySet<string> = new Set(
  `if elif elsif else unless for foreach while until do switch case when break continue return yield try catch except
  finally throw raise def fn fun func function lambda class struct enum new in not and or is with`.split(/\s+/),
);
/** Words that can come and go without changing what a program does. */
const MODIFIERS: ReadonlySet<string> = new Set('public private protected static final const let var val'.split(' '));
const LONG_STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`/;
const IMPORT =
  /^[ \t]*(?:#[ \t]*include|(?:import|using|use|package)[ \t]+(?=\w)|from[ \t]+\S+[ \t]+import\b)[^;\n]*/gm;
/** Braces, commas and semicolons are left out as layout. */
const TOKEN = /(\d[\w.]*)|([\p{L}_$][\p{L}\p{M}\p{N}_$]*)|\n|[^\s{},;\\]/gu;
const BETWEEN_NUMBERS: ReadonlySet<string> = new Set('()[]+-:');

function bareCode({ text, syntax: { commentsAndStrings } }: SourceText): string {
  const dropped = new RegExp(`${LONG_STRING.source}|${commentsAndStrings.source}`, commentsAndStrings.flags);
  return text.replace(dropped, (found) => ` ${found.replace(/[^\n]+/g, '')}`).replace(IMPORT, '');
}

export function tokensOf(sources: readonly SourceText[]): Token[] {
  const tokens: Token[] = [];
  for (const [file, source] of sources.entries()) {
    const lastUse = new Map<string, number>();
    let line = 0;
    /** Where the last number is, if only brackets and signs have followed it. */
    let table: number | undefined;
    for (const [text, number, word] of bareCode(source).matchAll(TOKEN)) {
      if (tokens.length === MOST_TOKENS) return tokens;
      if (text === '\n') line++;
      else if (number) {
        // A table of numbers is one token, since every solver lists the same eight directions.
        table ??= tokens.length;
        tokens.splice(table, tokens.length, { text: NUMBER, file, line });
      } else if (!MODIFIERS.has(text)) {
        if (!BETWEEN_NUMBERS.has(text)) table = undefined;
        const isName = word !== undefined && !KEYWORDS.has(word);
        const distance = tokens.length - (lastUse.get(text) ?? Number.NEGATIVE_INFINITY);
        if (isName) lastUse.set(text, tokens.length);
        tokens.push({ text: isName ? NAME + (distance <= NAME_REACH ? distance : '') : text, file, line });
      }
    }
  }
  return tokens;
}

/** Tokens in a run: about a line. */
export const RUN_TOKENS = 10;
/** Winnowing keeps one hash from each window of this many consecutive runs. */
const WINDOW = 2;

export function fingerprintsOf(tokens: readonly Token[], window: number = WINDOW): Fingerprint[] {
  return new WinnowFilter(RUN_TOKENS, window).fingerprints(tokens.map(({ text }) => text));
}

/** What is kept of a program while a class is compared. */
export interface Fingerprints {
  /** Each once, so that a line repeated eight times is no more evidence than one. */
  readonly hashes: Uint32Array;
  /** Three numbers for every fingerprint: its hash, its first line and its last. Only lines with tokens are counted. */
  readonly spans: Uint32Array;
}

export function packedFingerprints(tokens: readonly Token[], window?: number): Fingerprints {
  let count = 0;
  const isNewLine = ({ file, line }: Token, at: number): boolean =>
    at > 0 && (file !== tokens[at - 1].file || line !== tokens[at - 1].line);
  const lines = tokens.map((token, at) => (isNewLine(token, at) ? ++count : count));
  const all = fingerprintsOf(tokens, window);
  return {
    hashes: Uint32Array.from(new Set(all.map(({ hash }) => hash))),
    spans: Uint32Array.from(all.flatMap(({ hash, start, stop }) => [hash, lines[start], lines[stop]])),
  };
}
