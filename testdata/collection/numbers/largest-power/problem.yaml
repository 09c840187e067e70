version: 1
title: Largest Power
ref: largest-power
judge: Roundtable
difficulty: 1
technique: doubling
tags: [bits]
limits: {time: 5, memory: 256}
generator: {small_size: 100, max_size: 1000000000000000000}
tests:
  small-random: {size: 100}
  large-random: {size: 1000000000000000000}
groups:
  - {name: small, points: 60, cases: ["small-*"]}
  - {name: large, points: 40, cases: ["*"]}
verdicts:
  approaches/clear-bits.cpp: AC
  wrong/narrow.cpp: WA
  wrong/strict.cpp: WA
invalid: ["0\n"]
