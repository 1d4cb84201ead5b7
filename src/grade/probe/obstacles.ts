// Signs that a program gave no answers because it was not given what it wants, which is for a person to judge.
import type { RunResult } from '../../programs/workspace.js';
import { type InputClues, isAbsolute, isForOutput, missingIn } from './clues.js';
import { menuIn } from './menu.js';
import { crashed, hung, inputError, printedBy } from './trials.js';

/** The remedy for a program whose questions could not be answered. */
export const STATE_REPLIES = 'give its "replies" in the config, or mark it by hand';

const DIALOG =
  /\b(?:JFileChooser|FileChooser|\w{0,8}FileDialog|showInputDialog|askopenfile(?:name)?|askstring|fileopenbox|GetOpenFileName[AW]?)\b/;
const NO_DISPLAY = /HeadlessException|no display name|No available video device|X11 (?:display|window server)/i;
const QUESTION = /^.{0,60}\b(?:enter|type|please|invalid|again|usage)\b.{0,60}|^.{0,60}\p{L} ?\?/imu;
const SECOND_ARGUMENT = /(?<!process\.)\bargv\[2\]|\bprocess\.argv\[3\]|\b(?:args|ARGV)\[1\]/;
const REDIRECTS_OUTPUT = /\bfreopen ?\([^;]{0,200}\bstdout ?\)|\bsys\.stdout ?= ?open|\bSystem\.setOut\b/;
const ABSOLUTE_LITERAL = /["']((?:[a-z]:[\\/]|\/(?:Users|home)\/)[^"'\n]{1,200})["']/i;

export function obstacleIn({ code, literals }: InputClues, ran: RunResult): string | undefined {
  const missing = missingIn(printedBy(ran));
  const path = [...missing, ...literals].find(isAbsolute) ?? ABSOLUTE_LITERAL.exec(code)?.[1];
  if (path) return `it names ${path}, a place on its author's machine`;
  const dialog = DIALOG.exec(code);
  if (dialog) return `it asks through a dialog box (${dialog[0]})`;
  if (NO_DISPLAY.test(printedBy(ran))) return 'it opens a window';
  const second = SECOND_ARGUMENT.exec(code);
  if (second) return `it takes a second argument (${second[0]})`;
  if (missing.length > 0) return `it needs the file ${missing[0]}, which is not there`;
  if (ran.stdout.length === 0 && REDIRECTS_OUTPUT.test(code)) return 'it sends its standard output to a file';
  const output = literals.find(isForOutput);
  const isSilent = !ran.failure && !/\d/.test(printedBy(ran));
  return output && isSilent ? `it may write its answers to ${output} and not print them` : undefined;
}

/** A sign that this run, which gave no answer, was waiting for other replies than it had. */
export function unansweredIn(ran: RunResult): string | undefined {
  const printed = printedBy(ran);
  const menu = menuIn(printed);
  if (menu) return `no way through its menu ("${menu.shown}") was found`;
  const error = inputError(ran);
  if (error) return `it wanted other input than it was given (${error})`;
  const question = QUESTION.exec(printed)?.[0].trim();
  const isWaiting = hung(ran) || !crashed(ran);
  return question && isWaiting ? `it did not get past "${question}"` : undefined;
}
