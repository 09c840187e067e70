version: 1
title: Subarray Sums II
ref: cses-1661
judge: CSES
url: https://cses.fi/problemset/task/1661
difficulty: 2
technique: count earlier prefix sums in a map
tags: [prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, extreme, high, zeros, colliding, colliding-reserved]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 20, shape: dense}
  small-extreme: {size: 25, shape: extreme}
  small-zeros: {size: 6, shape: zeros}
  max-random: {size: 200000, shape: random}
  max-dense: {size: 200000, shape: dense}
  max-zeros: {size: 200000, shape: zeros}
  max-colliding: {size: 200000, shape: colliding}
  max-colliding-reserved: {size: 200000, shape: colliding-reserved}
verdicts:
  approaches/sorted-prefixes.cpp: AC
  approaches/hash-map.cpp: TLE
  wrong/sliding-window.cpp: WA
  wrong/int-count.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 -1000000001\n1\n", "1 1000000001\n1\n", "1 1\n-1000000001\n", "1 1\n1000000001\n", "2 1\n1\n"]
