lists: [clues.csv]
list: both
case: lower
keys: clues-keys.pdf
keys-per-page: 2
out: clues.pdf
lock: clues.lock
