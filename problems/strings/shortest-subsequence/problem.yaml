version: 1
title: Shortest Subsequence
ref: cses-1087
judge: CSES
url: https://cses.fi/problemset/task/1087
difficulty: 2
technique: cut into blocks that hold every letter
tags: [greedy, strings, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, blocks, three-letters, rare-letter, runs]
  small_size: 16
  max_size: 1000000
tests:
  small-random: {size: 20}
  small-blocks: {size: 15, shape: blocks}
  small-three-letters: {size: 10, shape: three-letters}
  small-runs: {size: 22, shape: runs}
  max-random: {size: 1000000}
  max-blocks: {size: 1000000, shape: blocks}
  max-rare-letter: {size: 1000000, shape: rare-letter}
verdicts:
  approaches/from-each-suffix.cpp: AC
  approaches/scan-for-each-letter.cpp: TLE
  wrong/rarest-letter.cpp: WA
  wrong/always-ends-in-a.cpp: WA
invalid: ["\n", "ACGU\n", "acgt\n", "AC GT\n", "4\nACGT\n"]
