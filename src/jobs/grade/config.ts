// One config serves a course: each of its commands reads the file as `grade` does, and takes what it needs.

import type { SettingsForm } from '../../inputs/settings-file.js';
import { GRADE_OPTIONS } from '../../options/grade.js';

export const GRADE_CONFIG: SettingsForm = { options: GRADE_OPTIONS, inputs: 'submissions' };

/** The settings that decide which answers are right. */
export const RULES_CONFIG: SettingsForm = { ...GRADE_CONFIG, only: ['rules', 'wrap', 'exact'] };
