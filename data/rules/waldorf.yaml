# "Where's Waldorf?", problem 10010 of the UVa Online Judge. Copy this file, and add your own rubric.
rules:
  wrap: false
  first: 1
  input: "{puzzles}\n\n{rows} {cols}\n{grid}\n{count}\n{words}"
  answer: "{row} {col}"
  missing: false # every word is in the grid
  case: mixed
  maxSide: 50
  maxWords: 20
exact: true # of several starts, the top one and then the left one
rubric:
  slips: 0.9
