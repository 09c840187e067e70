version: 1
title: Any Split
ref: any-split
judge: Roundtable
difficulty: 2
technique: any answer will do
tags: [games]
limits: {time: 5, memory: 256}
generator: {small_size: 100, max_size: 999}
tests:
  random: {size: 999}
verdicts:
  approaches/halves.cpp: AC
  wrong/empty-heap.cpp: WA
invalid: ["1\n"]
