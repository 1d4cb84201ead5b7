lists: [lists/birds.txt, lists/fruit.txt]
title: Pocket Puzzles {n}
volumes: 2
pick: 3
rows: 7
cols: 9
directions: E,S,diagonal
wrap: true
seed: pocket
out: series-{n}.pdf
lock: series.lock
