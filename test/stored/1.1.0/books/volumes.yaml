lists: [lists/birds.txt]
volumes: 2
count: 2
pick: 2
size: 8
difficulty: easy-expert
out: volumes-{n}.pdf
lock: volumes-{n}.lock
