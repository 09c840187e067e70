version: 1
title: Prime Subtraction
ref: codechef-numgame2
judge: CodeChef
url: https://www.codechef.com/problems/NUMGAME2
difficulty: 2
technique: winning and losing positions
tags: [games, primes, invariant, memoisation]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, losing, many, many-highest]
  small_size: 300
  max_size: 1000000000
# The digits fix the order, so that each search runs out of time before it meets an N whose sieve
# or stack would not fit: small-first on 04, large-first by 07, the memoised ones on 08.
tests:
  05-random-small: {size: 1000}
  06-random-medium: {size: 10000}
  07-losing-medium: {size: 30000, shape: losing}
  08-losing-large: {size: 600000, shape: losing}
  11-random-max: {size: 1000000000}
  12-losing-max: {size: 1000000000, shape: losing}
  13-many-medium: {size: 1000000, shape: many}
  14-many-max: {size: 1000000000, shape: many}
  15-many-highest: {size: 1000000000, shape: many-highest}
verdicts:
  approaches/large-first.cpp: TLE
  approaches/large-first-memo.cpp: TLE
  approaches/small-first.cpp: TLE
  approaches/small-first-memo.cpp: TLE
  approaches/table-period.cpp: AC
  wrong/names-the-loser.cpp: WA
  wrong/parity.cpp: WA
invalid:
  - "0\n"
  - "1000001\n1\n"
  - "1\n0\n"
  - "1\n1000000001\n"
  - "2\n1\n"
  - "1\n1\n2\n"
  - "2\n1 2\n"
