// Classes of programs for the generator assignment, and what matters of their marks.
import { expect } from 'vitest';
import { generatorProgram, REQUIRED } from './generator-matrix.js';
import { classroom } from './support.js';

/** `programs` holds each student's files. */
export function generators(programs) {
  const files = Object.entries(programs).flatMap(([name, program]) =>
    Object.entries(program).map(([path, text]) => [`${name}/${path}`, text]),
  );
  const room = classroom(Object.fromEntries(files), {});
  const grade = (...flags) => room.run(['grade', 'class', '--assignment', 'generator', '--out', 'marks', ...flags]);
  return { ...room, grade };
}

/** The usual program with some lines changed. */
export function edited(choices, ...edits) {
  const { 'puzzle.py': source, ...data } = generatorProgram(choices);
  for (const [from] of edits) expect(source).toContain(from);
  return { 'puzzle.py': edits.reduce((text, [from, to]) => text.replace(from, to), source), ...data };
}

/** Those of these checks that the result fails. */
export function failed({ tests }, checks = REQUIRED) {
  return checks.filter((check) => tests.some(({ name, verdict }) => name === check && verdict !== 'AC'));
}

/** A mark in a form that shows well when it is wrong. */
export function outcome(result) {
  const score = result.score > 0 && result.score < 100 ? 'some' : result.score;
  return { score, required: failed(result) };
}

export const expectedOutcome = (required) => ({ score: required.length > 0 ? 'some' : 100, required });
