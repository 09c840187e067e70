version: 1
title: Robot Path
ref: cses-1742
judge: CSES
url: https://cses.fi/problemset/task/1742
difficulty: 5
technique: sweep line that drops the later of two touching legs
tags: [geometry, sweep-line, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, crowded, inward, outward, lanes, stairs, straight]
  small_size: 40
  max_size: 100000
tests:
  small-random: {size: 20}
  small-crowded: {size: 30, shape: crowded}
  medium-crowded: {size: 90, shape: crowded}
  small-inward: {size: 20, shape: inward}
  small-outward: {size: 20, shape: outward}
  small-lanes: {size: 15, shape: lanes}
  max-inward: {size: 100000, shape: inward}
  max-lanes: {size: 100000, shape: lanes}
  max-outward: {size: 100000, shape: outward}
  max-stairs: {size: 100000, shape: stairs}
  max-straight: {size: 100000, shape: straight}
verdicts:
  approaches/binary-search.cpp: AC
  approaches/all-pairs.cpp: TLE
  wrong/leftmost-overlap.cpp: WA
  wrong/reversal-steps.cpp: WA
  wrong/no-origin.cpp: WA
invalid: ["0\n", "100001\nU 1\n", "1\nU 0\n", "1\nU 1000001\n", "1\nN 1\n", "1\nUU 1\n", "2\nU 1\n"]
