lists: [lists]
pick: 3
shape: heart,cat,mask.txt
message: Well done
secret: [otter, vole]
out: shapes.pdf
lock: shapes.lock
