version: 1
title: Round Table
ref: round-table
judge: Roundtable
difficulty: 2
technique: pattern from a table
tags: [josephus, bits, induction]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, near-power, largest]
  small_size: 300
  max_size: 1000000000000000000
# The digits fix the order. The ring runs out of memory on 3-large-1-*, where it can still ask for
# the memory, and the recurrence runs out of time on 3-large-2-* at the latest.
tests:
  1-small-random-1: {size: 100}
  1-small-random-2: {size: 1000}
  2-medium-random: {size: 1000000}
  2-medium-near-power: {size: 100000, shape: near-power}
  3-large-random-1: {size: 1000000000000}
  3-large-random-2: {size: 1000000000000000000}
groups:
  - {name: small, points: 30, cases: ["1-small-*"]}
  - {name: medium, points: 30, cases: ["1-small-*", "2-medium-*"]}
  - {name: large, points: 40, cases: ["*"]}
verdicts:
  approaches/recurrence.cpp: TLE
  approaches/ring.cpp: [TLE, MLE]
  approaches/rotate.cpp: AC
  wrong/float-log.cpp: WA
  wrong/int-overflow.cpp: WA
  wrong/last-passed.cpp: WA
  wrong/strict-power.cpp: WA
invalid:
  - "0\n"
  - "1000000000000000001\n"
  - "1 2\n"
  - "12"
  - ""
