version: 1
title: Grid Completion
ref: cses-2429
judge: CSES
url: https://cses.fi/problemset/task/2429
difficulty: 5
technique: inclusion-exclusion over shared cells
tags: [combinatorics, inclusion-exclusion, permutations, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sparse, apart, empty, only-a, full]
  small_size: 5
  max_size: 500
tests:
  small-random: {size: 6}
  small-apart: {size: 6, shape: apart}
  small-full: {size: 5, shape: full}
  medium-random: {size: 40}
  max-random: {size: 500}
  max-sparse: {size: 500, shape: sparse}
  max-apart: {size: 500, shape: apart}
  max-empty: {size: 500, shape: empty}
  max-only-a: {size: 500, shape: only-a}
verdicts:
  approaches/a-first.cpp: AC
  wrong/rows-only.cpp: WA
  wrong/unmatched-lines.cpp: WA
invalid: ["1\n.\n", "501\n.\n", "2\nAA\n..\n", "2\nB.\nB.\n", "2\nA.\nA.\n", "2\n..\nBB\n", "2\nC.\n..\n", "2\n..\n.\n"]
