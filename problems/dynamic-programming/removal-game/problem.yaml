version: 1
title: Removal Game
ref: cses-1097
judge: CSES
url: https://cses.fi/problemset/task/1097
difficulty: 3
technique: the mover's lead on every interval
tags: [dynamic-programming, games, intervals, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, high, low, organ-pipe, alternating]
  small_size: 14
  max_size: 5000
tests:
  small-random: {size: 11}
  small-dense: {size: 14, shape: dense}
  small-extreme: {size: 12, shape: extreme}
  small-low: {size: 7, shape: low}
  max-random: {size: 5000}
  max-odd-random: {size: 4999}
  max-high: {size: 5000, shape: high}
  max-odd-alternating: {size: 4999, shape: alternating}
verdicts:
  approaches/fuse-peaks.cpp: AC
  wrong/larger-end.cpp: WA
  wrong/odd-or-even-places.cpp: WA
invalid: ["0\n\n", "5001\n1\n", "1\n1000000001\n", "1\n-1000000001\n", "2\n1\n"]
