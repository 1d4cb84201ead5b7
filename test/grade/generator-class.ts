// Classes of programs for the generator assignment, and what matters of their marks.
import { tmpdir } from 'node:os';
import { expect } from 'vitest';
import { GENERATOR_TESTS, generator } from '../../src/grade/assignments/generator/generator.js';
import { markOf } from '../../src/grade/mark.js';
import { notGraded } from '../../src/grade/result.js';
import { weighted } from '../../src/grade/rubric.js';
import { findTool, PYTHON } from '../../src/programs/toolchain.js';
import { inWorkspace } from '../../src/programs/workspace.js';
import { skippingClock } from '../support/command.js';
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

/** Runs a program at the time that its first argument gives, which also seeds its chance. */
const SEEDED = `import random, sys, time
now = int(sys.argv.pop(1))
random.seed(now)
time.time = lambda: now / 1000
exec(compile(open("puzzle.py").read(), "puzzle.py", "exec"), {})`;

/** Marks one program on this thread, with no waiting. The same `seed` gives the same runs. */
export async function marked(choices, seed = 1) {
  const files = Object.entries(generatorProgram(choices)).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const program = { files, tools: [], builds: [], command: [findTool(PYTHON).file, '-Sc', SEEDED], runtimeMiB: 0 };
  const clock = skippingClock();
  await clock.sleep(seed * 1e6);
  const task = { files, wanted: [...GENERATOR_TESTS.keys()] };
  const seeded = (run) => async (input) => {
    await clock.sleep(30);
    return run({ ...input, args: [String(clock.now()), ...(input.args ?? [])] });
  };
  const judge = (run) => generator.prepare(GENERATOR_TESTS).judgeProgram(seeded(run), task, clock);
  const host = { scratch: tmpdir(), hidden: [] };
  const examined = await inWorkspace(program, { timeLimit: 0.5, memoryLimit: 256 }, host, judge).catch((error) =>
    notGraded(error.message),
  );
  return markOf({ name: 'a' }, examined, {
    assignment: generator,
    tests: weighted(GENERATOR_TESTS, {}),
    messageText: String,
  });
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
