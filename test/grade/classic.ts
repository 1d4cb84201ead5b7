// The solver assignment under its default rules, for tests that judge outputs without running a program.
import { CLASSIC_RULES } from '../../src/formats/rules/rules.js';
import { checkOutput } from '../../src/grade/assignments/solver/check.js';
import { solver } from '../../src/grade/assignments/solver/solver.js';
import { suiteFor } from '../../src/grade/assignments/solver/suite/suite.js';
import { puzzleTest } from '../../src/grade/assignments/solver/tests.js';

export const classic = solver(CLASSIC_RULES);
export const SUITE = suiteFor(CLASSIC_RULES);

export const testFrom = (puzzles, exact = false) => puzzleTest([puzzles].flat(), CLASSIC_RULES, exact);
export const checkText = (test, output) => checkOutput(test, Buffer.from(output));
