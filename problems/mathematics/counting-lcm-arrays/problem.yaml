version: 1
title: Counting LCM Arrays
ref: cses-3169
judge: CSES
url: https://cses.fi/problemset/task/3169
difficulty: 3
technique: one matrix power for each prime
tags: [number-theory, matrices, recurrence, combinatorics]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, smooth, primes, prime-squares, long, extreme]
  small_size: 6
  max_size: 1000
tests:
  small-random: {size: 6}
  small-smooth: {size: 6, shape: smooth}
  small-prime-squares: {size: 5, shape: prime-squares}
  large-smooth: {size: 100, shape: smooth}
  max-long: {size: 1000, shape: long}
  max-primes: {size: 1000, shape: primes}
  max-smooth: {size: 1000, shape: smooth}
verdicts:
  approaches/split-in-half.cpp: AC
  approaches/step-by-step.cpp: TLE
  wrong/late-remainder.cpp: WA
  wrong/drops-last-prime.cpp: WA
  wrong/misses-squares.cpp: WA
invalid: ["0\n", "1001\n2 1\n", "1\n1 1\n", "1\n1000000001 1\n", "1\n2 0\n", "1\n2 1000000001\n", "2\n2 1\n"]
