version: 1
title: Divisor Subtraction
ref: codechef-numgame
judge: CodeChef
url: https://www.codechef.com/problems/NUMGAME
difficulty: 1
technique: winning and losing positions
tags: [games, parity, divisors]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, many, odd]
  small_size: 1000
  max_size: 1000000000
tests:
  random-small: {size: 100}
  random-max: {size: 1000000000}
  many-medium: {size: 100000, shape: many}
  many-max: {size: 1000000000, shape: many}
  odd-small: {size: 200, shape: odd}
  odd-max: {size: 1000000000, shape: odd}
verdicts:
  approaches/grundy-value.cpp: AC
  wrong/odd-primes.cpp: WA
  wrong/one-mod-four.cpp: WA
invalid:
  - "0\n"
  - "10001\n1\n"
  - "1\n0\n"
  - "1\n1000000001\n"
  - "2\n1\n"
  - "1\n1\n2\n"
