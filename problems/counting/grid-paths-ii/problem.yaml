version: 1
title: Grid Paths II
ref: cses-1078
judge: CSES
url: https://cses.fi/problemset/task/1078
difficulty: 3
technique: classify paths by their first blocked cell
tags: [combinatorics, grids, dynamic-programming, inclusion-exclusion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, band, lines, wall]
  small_size: 12
  max_size: 1000000
tests:
  small-random: {size: 8}
  small-band: {size: 10, shape: band}
  small-lines: {size: 12, shape: lines}
  medium-band: {size: 1500, shape: band}
  medium-wall: {size: 1000, shape: wall}
  max-random: {size: 1000000}
  max-band: {size: 1000000, shape: band}
  max-lines: {size: 1000000, shape: lines}
verdicts:
  approaches/signed-chains.cpp: AC
  approaches/row-by-row.cpp: TLE
  wrong/subtracts-twice.cpp: WA
  wrong/sorts-by-row.cpp: WA
  wrong/short-table.cpp: RE
invalid: ["0 1\n1 1\n", "1000001 1\n1 2\n", "3 0\n", "100 1001\n1 2\n", "3 1\n0 2\n", "3 1\n2 4\n", "3 1\n1 1\n", "3 1\n3 3\n", "3 2\n1 2\n1 2\n"]
