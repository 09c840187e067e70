version: 1
title: Inversion Probability
ref: cses-1728
judge: CSES
url: https://cses.fi/problemset/task/1728
difficulty: 4
technique: linearity of expectation; exact fractions in factorial base
tags: [probability, math, number-theory]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, tie, above-tie, below-tie]
  small_size: 6
  max_size: 100
tests:
  small-random: {size: 6}
  small-wide: {size: 3, shape: wide}
  small-tie: {size: 6, shape: tie}
  max-random: {size: 100}
  max-tie-even: {size: 100, shape: tie, seed: 2}
  max-tie-odd: {size: 100, shape: tie, seed: 1}
  max-above-tie-even: {size: 100, shape: above-tie, seed: 1}
  max-above-tie-odd: {size: 100, shape: above-tie, seed: 3}
  max-below-tie-even: {size: 100, shape: below-tie, seed: 1}
  max-below-tie-odd: {size: 100, shape: below-tie, seed: 2}
verdicts:
  approaches/fractions.cpp: AC
  wrong/long-double.cpp: WA
  wrong/tolerance.cpp: WA
  wrong/quadruple.cpp: WA
invalid: ["0\n\n", "101\n1\n", "1\n0\n", "1\n101\n", "2\n1\n"]
