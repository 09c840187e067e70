version: 1
title: Company Queries I
ref: cses-1687
judge: CSES
url: https://cses.fi/problemset/task/1687
difficulty: 2
technique: binary lifting
tags: [trees, binary-lifting, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, path, caterpillar, star]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 20}
  small-deep: {size: 120, shape: deep}
  small-path: {size: 33, shape: path}
  small-star: {size: 5, shape: star}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-deep: {size: 200000, shape: deep}
verdicts:
  approaches/path-on-a-stack.cpp: AC
  approaches/climb.cpp: TLE
  wrong/root-above-itself.cpp: WA
  wrong/seventeen-levels.cpp: WA
invalid: ["0 1\n\n1 1\n", "200001 1\n1\n1 1\n", "1 0\n\n", "1 200001\n\n1 1\n", "3 1\n3 1\n1 1\n", "2 1\n0\n1 1\n", "2 1\n1\n0 1\n", "2 1\n1\n3 1\n", "2 1\n1\n1 0\n", "2 1\n1\n1 3\n"]
