version: 1
title: Repetitions
ref: cses-1069
judge: CSES
url: https://cses.fi/problemset/task/1069
difficulty: 1
technique: length of the current run
tags: [strings]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, equal, runs, long-first, long-last]
  small_size: 40
  max_size: 1000000
tests:
  small-random: {size: 30}
  small-runs: {size: 40, shape: runs}
  small-long-first: {size: 12, shape: long-first}
  small-long-last: {size: 12, shape: long-last}
  max-equal: {size: 1000000, shape: equal}
  max-random: {size: 1000000}
  max-runs: {size: 1000000, shape: runs}
verdicts:
  approaches/jump-over-runs.cpp: AC
  approaches/from-every-start.cpp: TLE
  wrong/forgets-last-run.cpp: WA
  wrong/most-frequent-letter.cpp: WA
invalid: ["\n", "ACGU\n", "acgt\n", "AC GT\n"]
