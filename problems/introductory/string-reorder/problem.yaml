version: 1
title: String Reorder
ref: cses-1743
judge: CSES
url: https://cses.fi/problemset/task/1743
difficulty: 3
technique: the smallest letter that leaves the rest possible
tags: [greedy, strings]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-letters, just-fits, too-many, heavy-last]
  small_size: 9
  max_size: 1000000
tests:
  small-random: {size: 60}
  small-few-letters: {size: 9, shape: few-letters}
  small-just-fits-even: {size: 8, shape: just-fits}
  small-just-fits-odd: {size: 9, shape: just-fits}
  small-too-many: {size: 8, shape: too-many}
  max-heavy-last: {size: 1000000, shape: heavy-last}
  max-just-fits: {size: 999999, shape: just-fits}
  max-random: {size: 1000000}
  max-too-many: {size: 1000000, shape: too-many}
verdicts:
  approaches/try-and-check.cpp: AC
  approaches/recount.cpp: TLE
  wrong/no-look-ahead.cpp: WA
  wrong/most-frequent-first.cpp: WA
invalid: ["\n", "ab\n", "A-B\n", "A B\n"]
