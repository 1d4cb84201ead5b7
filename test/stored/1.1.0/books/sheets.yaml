lists: [lists/trees.txt, lists/fruit.txt]
worksheet: true
count: 4
difficulty: easy-hard
trim: a4
out: sheets.pdf
lock: sheets.lock
