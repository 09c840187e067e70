version: 1
title: Grid Puzzle II
ref: cses-2131
judge: CSES
url: https://cses.fi/problemset/task/2131
difficulty: 4
technique: minimum-cost flow from rows to columns
tags: [graphs, flows, shortest-paths, grids, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [loose, products, extreme, nested, overdrawn]
  small_size: 4
  max_size: 50
tests:
  small-loose: {size: 4}
  small-extreme: {size: 4, shape: extreme}
  medium-loose: {size: 10}
  max-loose: {size: 50}
  max-products: {size: 50, shape: products}
  max-extreme: {size: 50, shape: extreme}
  max-nested: {size: 50, shape: nested}
  max-overdrawn: {size: 50, shape: overdrawn}
verdicts:
  approaches/bellman-ford.cpp: AC
  wrong/richest-cell-first.cpp: WA
  wrong/plain-dijkstra.cpp: WA
invalid: ["0\n\n\n", "51\n0\n0\n0\n", "1\n2\n2\n0\n", "1\n0\n1\n0\n", "1\n1\n1\n1001\n", "1\n1\n1\n-1\n", "1\n1\n1\n"]
