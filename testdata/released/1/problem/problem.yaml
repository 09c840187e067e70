version: 1
title: Sum of Two
ref: sum-of-two
judge: Roundtable
url: https://example.org/1
difficulty: 1
technique: addition
tags: [warm-up]
limits: {time: 2, memory: 64, output: 1}
compare: {float: 1.0e-6}
protocol: kattis
generator: {shapes: [double], small_size: 10, max_size: 1000}
tests:
  large: {size: 1000, shape: double, seed: 7}
groups:
  - {name: small, points: 30, cases: [small]}
  - {name: large, points: 70, cases: ["*"]}
verdicts: {}
invalid: ["0\n"]
