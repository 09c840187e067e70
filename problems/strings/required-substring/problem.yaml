version: 1
title: Required Substring
ref: cses-1112
judge: CSES
url: https://cses.fi/problemset/task/1112
difficulty: 4
technique: dynamic programming over the KMP automaton
tags: [strings, prefix-function, dynamic-programming, combinatorics]
limits: {time: 1, memory: 512}
generator:
  shapes: [short, random, equal, last-differs, fibonacci, nested]
  small_size: 9
  max_size: 1000
tests:
  medium-1: {size: 40}
  medium-2: {size: 90}
  medium-3: {size: 200}
  medium-4: {size: 500}
  max-short: {size: 1000}
  max-random: {size: 1000, shape: random}
  max-equal: {size: 1000, shape: equal}
  max-last-differs: {size: 1000, shape: last-differs}
  max-fibonacci: {size: 1000, shape: fibonacci}
  max-nested: {size: 1000, shape: nested}
verdicts:
  approaches/first-occurrence.cpp: AC
  wrong/counts-occurrences.cpp: WA
  wrong/negative-remainder.cpp: WA
  wrong/restarts-from-nothing.cpp: WA
invalid: ["0\nA\n", "1001\nA\n", "1\n\n", "1\na\n", "1 A\n",
  "1\nAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\n"]
