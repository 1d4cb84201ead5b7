# "Super Word Search", in which each puzzle says whether it wraps. Copy this file, and add your own rubric.
rules:
  input: "{rows} {cols}\n{grid}\n{wrap}\n{count}\n{words}"
  answer: "({row},{col}) ({endRow},{endCol})"
  missing: NOT FOUND
  once: true # no word is in the grid twice
rubric:
  slips: 0.9
