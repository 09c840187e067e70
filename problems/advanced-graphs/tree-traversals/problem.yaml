version: 1
title: Tree Traversals
ref: cses-1702
judge: CSES
url: https://cses.fi/problemset/task/1702
difficulty: 2
technique: split the inorder at the root
tags: [trees, recursion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, left, right, zigzag, balanced]
  small_size: 8
  max_size: 100000
tests:
  single: {size: 1}
  small-random: {size: 9}
  small-left: {size: 4, shape: left}
  small-right: {size: 4, shape: right}
  small-zigzag: {size: 8, shape: zigzag}
  small-balanced: {size: 31, shape: balanced}
  max-random: {size: 100000}
  max-left: {size: 100000, shape: left}
  max-right: {size: 100000, shape: right}
  max-zigzag: {size: 100000, shape: zigzag}
verdicts:
  approaches/stack.cpp: AC
  approaches/search-for-root.cpp: TLE
  wrong/search-tree.cpp: WA
  wrong/reversed-preorder.cpp: WA
invalid: ["0\n\n\n", "100001\n1\n1\n", "2\n1 1\n1 2\n", "2\n1 2\n2 2\n", "2\n1 3\n1 3\n", "3\n2 3 1\n1 2 3\n"]
