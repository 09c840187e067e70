version: 1
title: Circular Barn
ref: usaco-1255
judge: USACO
url: http://www.usaco.org/index.php?page=viewproblem2&cpid=1255
difficulty: 4
technique: the winner hurries and the loser stalls
tags: [games, primes, sieve]
limits: {time: 2, memory: 256}
generator:
  shapes: [random, race, even, prime-gap]
  small_size: 35
  max_size: 5000000
tests:
  random-small: {size: 35}
  random-large: {size: 5000000}
  race-small: {size: 35, shape: race}
  race-medium: {size: 2000, shape: race}
  race-max: {size: 5000000, shape: race}
  even-max: {size: 5000000, shape: even}
  prime-gap-max: {size: 5000000, shape: prime-gap}
verdicts:
  approaches/lap-by-lap.cpp: TLE
  approaches/length-table.cpp: AC
  wrong/fewest-moves.cpp: WA
  wrong/small-moves.cpp: WA
invalid:
  - "0\n"
  - "1001\n1\n1\n"
  - "1\n0\n\n"
  - "1\n100001\n1\n"
  - "1\n2\n1 0\n"
  - "1\n2\n1 5000001\n"
  - "1\n2\n1\n"
  - "1\n1\n1 1\n"
  - "2\n1\n1\n"
