version: 1
title: Line Segments Trace I
ref: cses-3427
judge: CSES
url: https://cses.fi/problemset/task/3427
difficulty: 3
technique: convex hull trick
tags: [geometry, convex-hull, stack]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, tangents, brief]
  small_size: 40
  max_size: 100000
tests:
  small-random: {size: 20}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 15, shape: extreme}
  small-steep: {size: 30, shape: brief}
  medium-tangents: {size: 120, shape: tangents}
  max-dense: {size: 100000, shape: dense}
  max-random: {size: 100000}
  max-tangents: {size: 100000, shape: tangents}
verdicts:
  approaches/halving.cpp: AC
  approaches/every-beam.cpp: TLE
  wrong/no-popping.cpp: WA
  wrong/int-products.cpp: WA
invalid: ["0 1\n", "1 0\n0 0\n", "100001 1\n0 0\n", "1 100001\n0 0\n", "1 2\n0 1\n", "1 1\n-1 0\n", "1 1\n0 1000000001\n"]
