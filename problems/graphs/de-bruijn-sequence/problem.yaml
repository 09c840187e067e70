version: 1
title: De Bruijn Sequence
ref: cses-1692
judge: CSES
url: https://cses.fi/problemset/task/1692
difficulty: 4
technique: an Eulerian circuit whose edges are the words
tags: [graphs, eulerian-path, construction, bits, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [exact]
  small_size: 4
  max_size: 15
tests:
  one: {size: 1}
  three: {size: 3}
  four: {size: 4}
  five: {size: 5}
  eight: {size: 8}
  eleven: {size: 11}
  fourteen: {size: 14}
  max: {size: 15}
verdicts:
  approaches/prefer-one.cpp: AC
  wrong/prefer-zero.cpp: WA
  wrong/wraps-around.cpp: WA
invalid: ["0\n", "16\n", "1 1\n"]
