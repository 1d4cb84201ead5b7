tests: tests
out: marks
assignment: solver
exact: true
time-limit: 3
memory-limit: 128
sandbox: false
roster: roster.txt
canvas: Word search (4711)
points: 20
rubric:
  weights: { owl: 3 }
  slips: 0.8
  late: 0.9
  hidden: [owl]
overrides:
  4: { score: 85, note: Regraded }
languages:
  Shell: { extensions: [.posix], build: "cp {} built", run: "sh built" }
