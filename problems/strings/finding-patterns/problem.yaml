version: 1
title: Finding Patterns
ref: cses-2102
judge: CSES
url: https://cses.fi/problemset/task/2102
difficulty: 4
technique: the Aho-Corasick automaton
tags: [strings, trie, aho-corasick]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, periodic, fibonacci, letters, almost, nested, long, huge, most-states, birthday, thue-morse]
  small_size: 40
  max_size: 100000
tests:
  against-wrapping-hash: {size: 1024, shape: thue-morse}
  few-binary: {size: 60, shape: binary}
  few-periodic: {size: 200, shape: periodic}
  few-random: {size: 300}
  max-almost: {size: 100000, shape: almost}
  max-birthday: {size: 100000, shape: birthday}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-huge: {size: 100000, shape: huge}
  max-letters: {size: 100000, shape: letters}
verdicts:
  approaches/search-suffixes.cpp: AC
  approaches/find-each.cpp: TLE
  wrong/longest-match-only.cpp: WA
  wrong/small-modulus.cpp: WA
invalid: ["\n1\na\n", "a\n0\n", "a\n500001\na\n", "A\n1\na\n", "a\n1\nA\n", "a\n2\na\n", "a\n2\n\na\n"]
