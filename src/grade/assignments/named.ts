import type { AssignmentName } from '../../options/grade.js';
import type { Assignment } from '../assignment.js';
import { generator } from './generator/generator.js';
import { solver } from './solver/solver.js';

/** A thread or a queue's worker is sent only the name. */
export const ASSIGNMENTS: Readonly<Record<AssignmentName, Assignment>> = { solver, generator };
