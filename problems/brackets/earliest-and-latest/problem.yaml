version: 1
title: Earliest and Latest Rounds
ref: leetcode-1900
judge: LeetCode
url: https://leetcode.com/problems/the-earliest-and-latest-rounds-where-players-compete/
difficulty: 4
technique: reachable states, round by round
tags: [brackets, dynamic-programming]
limits: {time: 1, memory: 256}
signature: "class Solution { public: std::vector<int> earliestAndLatest(int n, int firstPlayer, int secondPlayer); };"
generator:
  shapes: [random, close, nearly-opposite]
  small_size: 24
  max_size: 28
tests:
  random-12: {size: 12}
  random-28: {size: 28}
  close-17: {size: 17, shape: close}
  close-28: {size: 28, shape: close}
  nearly-opposite-21: {size: 21, shape: nearly-opposite}
  nearly-opposite-28: {size: 28, shape: nearly-opposite}
verdicts:
  wrong/forgets-the-bye.cpp: WA
  wrong/two-extremes.cpp: WA
invalid:
  - "1 1 1\n"
  - "29 1 2\n"
  - "5 0 2\n"
  - "5 2 6\n"
  - "5 2 2\n"
  - "5 3 2\n"
  - "5 2\n"
