lists: [lists]
title: Sunday Word Search
subtitle: Gentle puzzles
author: Example Press
copyright: [First edition, Printed on demand]
trim: 6x9
large-print: true
count: 6
pick: 4
difficulty: easy-hard
seed: 1
before: [welcome.txt]
after: [farewell.txt]
offensive: [banned.txt]
require-all: true
out: rising.pdf
cover: rising-cover.pdf
cover-scheme: ocean
paper: cream
blurb: [Six grids for a slow afternoon.]
lock: rising.lock
