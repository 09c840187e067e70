version: 1
title: Square
ref: example-square
judge: LeetCode
url: https://judge.example/problems/square
difficulty: 4
technique: multiplication
tags: [math]
limits: {time: 5, memory: 256}
signature: "class Solution { public: int square(int n); };"
generator: {small_size: 100, max_size: 1000}
tests:
  random: {size: 1000}
invalid: ["0\n"]
