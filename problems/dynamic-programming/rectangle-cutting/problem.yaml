version: 1
title: Rectangle Cutting
ref: cses-1744
judge: CSES
url: https://cses.fi/problemset/task/1744
difficulty: 2
technique: try every first cut
tags: [dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, nearly-square, thin]
  small_size: 12
  max_size: 500
tests:
  small-random: {size: 12}
  medium-random: {size: 100}
  medium-nearly-square: {size: 60, shape: nearly-square}
  max-random: {size: 500}
  max-nearly-square: {size: 500, shape: nearly-square}
  max-thin: {size: 500, shape: thin}
verdicts:
  approaches/glue-cheapest-first.cpp: AC
  wrong/largest-square.cpp: WA
  wrong/longer-side-only.cpp: WA
invalid: ["0 1\n", "1 0\n", "501 1\n", "1 501\n", "1\n"]
