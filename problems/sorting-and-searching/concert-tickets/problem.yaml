version: 1
title: Concert Tickets
ref: cses-1091
judge: CSES
url: https://cses.fi/problemset/task/1091
difficulty: 2
technique: predecessor search in a multiset
tags: [ordered-set, binary-search, data-structures]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, few-distinct, cheapest-first, rich]
  small_size: 30
  max_size: 200000
tests:
  small-dense: {size: 20, shape: dense}
  small-extreme: {size: 12, shape: extreme}
  small-rich: {size: 8, shape: rich}
  max-random: {size: 200000, shape: random}
  max-equal: {size: 200000, shape: equal}
  max-cheapest-first: {size: 200000, shape: cheapest-first}
  max-rich: {size: 200000, shape: rich}
verdicts:
  approaches/skip-sold.cpp: AC
  approaches/free-upper-bound.cpp: TLE
  wrong/erases-all-copies.cpp: WA
invalid: ["0 1\n\n1\n", "1 0\n1\n\n", "200001 1\n1\n1\n", "1 200001\n1\n1\n", "1 1\n0\n1\n", "1 1\n1000000001\n1\n", "1 1\n1\n0\n", "1 1\n1\n1000000001\n", "1 2\n1\n1\n"]
