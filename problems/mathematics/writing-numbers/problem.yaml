version: 1
title: Writing Numbers
ref: cses-1086
judge: CSES
url: https://cses.fi/problemset/task/1086
difficulty: 3
technique: count a digit place by place, and search
tags: [digits, binary-search, math]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit, new-length]
  small_size: 3000
  max_size: 1000000000000000000
tests:
  small-random: {size: 2000}
  small-new-length: {size: 50000, shape: new-length}
  medium-random: {size: 200000}
  large-random: {size: 5000000000}
  huge-random: {size: 1000000000000000000}
  huge-new-length: {size: 1000000000000000000, shape: new-length}
  max-largest: {size: 1000000000000000000, shape: largest}
  max-near-limit: {size: 1000, shape: near-limit}
verdicts:
  approaches/whole-blocks.cpp: AC
  wrong/first-to-reach.cpp: WA
  wrong/search-up-to-n.cpp: WA
invalid: ["0\n", "-1\n", "1000000000000000001\n", "1 2\n"]
