# After a change here or in a problem.yaml, run `judge list --write-index`.
version: 1

# In teaching order. Each is a folder beside this file.
topics:
  introductory:
    title: Introductory problems
    summary: >-
      Loops, simple patterns, constructions and complete search. Nothing here needs more than a
      first course in programming.
  josephus:
    title: Josephus rings
    summary: >-
      People stand in a ring and every k-th leaves. Simulate it first, then find the recurrence that
      answers for rings far too large to store.
  brackets:
    title: Knockout brackets
    summary: >-
      A knockout tournament is a binary tree, and a player's number spells a path through it. The
      later problems count and weigh outcomes by dynamic programming.
  sorting-and-searching:
    title: Sorting and searching
    summary: >-
      Sort first, and a greedy rule, two pointers, an ordered set or a binary search does the rest.
  dynamic-programming:
    title: Dynamic programming
    summary: >-
      Build the answer from a table of smaller answers: coins, knapsacks, grids, strings, subsets
      and digits.
  games:
    title: Games
    summary: >-
      Two players move in turn, and both play perfectly. Learn winning and losing positions, then
      invariants, Nim and Sprague-Grundy values.
  graphs:
    title: Graphs
    summary: >-
      Search, shortest paths, cycles, topological order, spanning trees, components, Euler paths,
      flows and matchings.
  data-structures:
    title: Data structures
    summary: >-
      Answer many queries on an array or on a family of sets, each in logarithmic time or less.
  primes:
    title: Primes
    summary: >-
      List, count and recognise primes, from the sieve of Eratosthenes to factorising 18-digit
      numbers.
  sequences:
    title: Sequences
    summary: >-
      Problems on sequences of numbers whose obvious solution is quadratic, solved in O(n log n).
  strings:
    title: Strings
    summary: >-
      Compare all the suffixes of a text without reading the same letters again and again.

# The tags that a problem may have.
tags:
  - amortisation
  - binary-search
  - bits
  - brackets
  - cache
  - checker
  - combinatorics
  - connectivity
  - cycle-finding
  - data-structures
  - depth-first-search
  - divisors
  - dynamic-programming
  - fenwick
  - games
  - graphs
  - greedy
  - heap
  - induction
  - interactive
  - invariant
  - josephus
  - knapsack
  - matching
  - math
  - memoisation
  - memory
  - modular-arithmetic
  - nim
  - overflow
  - parity
  - parsing
  - periodicity
  - polynomials
  - precomputation
  - prefix-sums
  - primes
  - probability
  - queries
  - queue
  - range-queries
  - recurrence
  - recursion
  - search
  - segment-tree
  - sequences
  - shortest-paths
  - sieve
  - simulation
  - sorting
  - sparse-table
  - sprague-grundy
  - strings
  - suffix-array
  - topological-order
  - trees
  - two-pointers
  - union-find

# A track lists problems by folder name, under `problems` or under each of its `sections`.
tracks:
  beginner:
    title: First steps
    summary: Easy problems in an order in which each brings one new idea.
    sections:
      - title: Do what the statement says
        problems:
          - increasing-array
          - every-second
      - title: Find the pattern
        problems:
          - round-table
      - title: Sort first
        problems:
          - sum-of-two-values
      - title: Fill a table
        problems:
          - minimizing-coins
          - stick-game
      - title: Numbers and ranges
        problems:
          - primes-in-range
  classics:
    title: Classic algorithms
    summary: Standard algorithms that a contestant is expected to know, one problem for each.
    sections:
      - title: Data structures
        problems:
          - union-find
          - point-add-range-sum
          - range-minimum
          - range-affine-range-sum
      - title: Graphs
        problems:
          - minimum-spanning-tree
          - shortest-path
          - lowest-common-ancestor
          - strong-components
          - bipartite-matching
      - title: Sequences and strings
        problems:
          - longest-increasing
          - z-function
          - suffix-array
          - convolution
      - title: Numbers and games
        problems:
          - primes-in-range
          - primality-test
          - factorize
          - nim
          - grundys-game
  cses:
    title: CSES Problem Set
    summary: The problems that we have from the CSES Problem Set, in its own sections and order.
    sections:
      - title: Introductory Problems
        problems:
          - increasing-array
      - title: Sorting and Searching
        problems:
          - sum-of-two-values
          - every-second
          - every-kth
      - title: Dynamic Programming
        problems:
          - minimizing-coins
      - title: Mathematics
        problems:
          - removal-queries
          - stick-game
          - nim
          - bounded-nim
          - staircase-nim
          - grundys-game
          - many-heaps-at-once
  core:
    title: A tour of the judge
    summary: >-
      A few problems that between them use every feature found in the collection's folders.
      They are the ones to read before writing a problem.
    problems:
      - round-table        # groups; Korean pages
      - expected-bracket   # a driver
      - prime-subtraction  # approaches that are too slow
      - winning-move       # a checker
      - play-the-judge     # an interactor
      - every-kth          # a pasted template; large cases by hash
