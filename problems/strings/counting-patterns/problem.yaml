version: 1
title: Counting Patterns
ref: cses-2103
judge: CSES
url: https://cses.fi/problemset/task/2103
difficulty: 4
technique: sums over the tree of suffix links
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
  max-birthday: {size: 100000, shape: birthday}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-letters: {size: 100000, shape: letters}
  max-long: {size: 100000, shape: long}
  max-nested: {size: 100000, shape: nested}
verdicts:
  approaches/suffix-ranges.cpp: AC
  approaches/trie-from-each-start.cpp: TLE
  wrong/no-overlaps.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n1\na\n", "a\n0\n", "a\n500001\na\n", "A\n1\na\n", "a\n1\nA\n", "a\n2\na\n", "a\n2\n\na\n"]
