version: 1
title: Pattern Positions
ref: cses-2104
judge: CSES
url: https://cses.fi/problemset/task/2104
difficulty: 4
technique: the suffix automaton
tags: [strings, suffix-automaton]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, periodic, fibonacci, letters, almost, nested, long, huge, most-states, birthday, thue-morse]
  small_size: 40
  max_size: 100000
tests:
  hole-2: {size: 10208, shape: binary, seed: 801220307}
  against-wrapping-hash: {size: 1024, shape: thue-morse}
  few-binary: {size: 60, shape: binary}
  few-periodic: {size: 200, shape: periodic}
  few-random: {size: 300}
  many-matches: {size: 100000, shape: nested}
  max-birthday: {size: 100000, shape: birthday}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-letters: {size: 100000, shape: letters}
  max-most-states: {size: 100000, shape: most-states}
verdicts:
  approaches/aho-corasick.cpp: AC
  approaches/scan-the-range.cpp: TLE
  wrong/smallest-suffix.cpp: WA
  wrong/clone-ends-here.cpp: WA
invalid: ["\n1\na\n", "a\n0\n", "a\n500001\na\n", "A\n1\na\n", "a\n1\nA\n", "a\n2\na\n", "a\n2\n\na\n"]
