# The collection that the runner's tests use: tiny problems, quick to compile, never changed lightly.
version: 1
topics:
  numbers:
    title: Numbers
    summary: Groups, a Korean page, a pasted template, and a large case known only by its hash.
  games:
    title: Games
    summary: A checker and an interactor.
  functions:
    title: Functions
    summary: Drivers for a function and for a class.
tags: [bits, games, interactive, math, primes]
