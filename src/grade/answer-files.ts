// Matches files of output that a student hands in to the tests that they answer.
const ANSWER_ENDINGS = ['.ans', '.out', '.output', '.ans.txt', '.out.txt', '.in.out', '.txt', ''];

/** Finds, among these paths, the answers to a test: its name with a usual ending, in any folder. */
export function answerFinder(paths: readonly string[]): (test: string) => number | undefined {
  const byEnding = new Map<string, number>();
  paths.forEach((path, index) => {
    const parts = path.toLowerCase().split('/');
    for (let from = 0; from < parts.length; from++) {
      const ending = parts.slice(from).join('/');
      if (from === 0 || !byEnding.has(ending)) byEnding.set(ending, index);
    }
  });
  return (test) =>
    ANSWER_ENDINGS.map((ending) => byEnding.get(test.toLowerCase() + ending)).find((index) => index !== undefined);
}
