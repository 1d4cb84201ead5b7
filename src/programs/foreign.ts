// Languages that are not built in. They are known only so that nothing beside them is graded in their place.
import type { SubmittedFile } from './files.js';

const UNSUPPORTED_ENDINGS = `adb asm awk bas bash bat cbl clj cmd cob coffee cr d dart el elm erl ex exs f f90 f95 fs fsx gleam groovy
  hs hx jl kts lhs lisp lpr lua m ml mojo nim odin pas php pl pp pro ps1 r raku rkt rmd sc scm sh sml swift tcl ts v vb
  zig zsh`;
const UNSUPPORTED = new RegExp(`(?<!\\.(?:d|gradle|config))\\.(?:${UNSUPPORTED_ENDINGS.split(/\s+/).join('|')})$`, 'i');
/** What a C compiler writes for `make` has the same ending as D. */
const MAKE_RULE = /^\S+:\s/;

export function isUnsupportedSource({ path, bytes }: SubmittedFile): boolean {
  return (
    UNSUPPORTED.test(path) && !(path.endsWith('.d') && MAKE_RULE.test(Buffer.from(bytes.subarray(0, 256)).toString()))
  );
}
