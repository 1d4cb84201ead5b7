lists: [temas.csv]
wording: es
ignore-accents: true
out: spanish.pdf
lock: spanish.lock
