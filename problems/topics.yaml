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
  range-queries:
    title: Range queries
    summary: >-
      Prefix sums, Fenwick trees and segment trees, from a sum over a range to lazy updates and old
      versions.
  trees:
    title: Trees
    summary: >-
      Dynamic programming over subtrees, ancestors, Euler tours, and heavy-light and centroid
      decomposition.
  primes:
    title: Primes
    summary: >-
      List, count and recognise primes, from the sieve of Eratosthenes to factorising 18-digit
      numbers.
  mathematics:
    title: Mathematics
    summary: >-
      Modular arithmetic, divisors, counting, matrix powers and probability. A formula replaces the
      loop.
  sequences:
    title: Sequences
    summary: >-
      Problems on sequences of numbers whose obvious solution is quadratic, solved in O(n log n).
  strings:
    title: Strings
    summary: >-
      Find patterns, borders, palindromes and repeats without reading the same letters again and
      again.
  geometry:
    title: Geometry
    summary: >-
      Cross products keep points, segments and polygons in exact integers. Then come sweep lines,
      hulls and envelopes of lines.
  sliding-window:
    title: Sliding windows
    summary: >-
      A window moves along an array. Update its sum, minimum, median or mode as one value enters and
      one leaves.
  bitwise:
    title: Bitwise operations
    summary: >-
      Take each bit alone, treat xor as addition of vectors, or sum over all the subsets of a mask.
  construction:
    title: Constructions
    summary: >-
      Build any object that meets the conditions, or show that there is none. Small cases suggest
      the pattern.
  interactive:
    title: Interactive problems
    summary: >-
      Ask the judge questions, within a budget. Each answer must rule out as much as it can.
  counting:
    title: Counting
    summary: >-
      Count grids, permutations and graphs by recurrences, bijections and inclusion-exclusion.
  advanced-techniques:
    title: Advanced techniques
    summary: >-
      Meet in the middle, bitsets, treaps, faster dynamic programming, convolution and minimum-cost
      flow.
  advanced-graphs:
    title: Advanced graphs
    summary: >-
      Bridges, dominators, orientations, isomorphism of trees, and questions about every spanning
      tree or shortest path.

# The tags that a problem may have.
tags:
  - aho-corasick
  - amortisation
  - backtracking
  - binary-lifting
  - binary-search
  - bitmasks
  - bits
  - bitset
  - brackets
  - breadth-first-search
  - bridges
  - cache
  - centroid
  - checker
  - combinatorics
  - connectivity
  - construction
  - convex-hull
  - convolution
  - cycle-finding
  - cycles
  - data-structures
  - depth-first-search
  - digits
  - divide-and-conquer
  - divisors
  - dynamic-programming
  - euler-tour
  - eulerian-path
  - fenwick
  - flows
  - functional-graphs
  - games
  - geometry
  - graphs
  - greedy
  - grids
  - hashing
  - heap
  - heavy-light
  - inclusion-exclusion
  - induction
  - interactive
  - intervals
  - invariant
  - josephus
  - knapsack
  - li-chao-tree
  - linear-algebra
  - matching
  - math
  - matrices
  - meet-in-the-middle
  - memoisation
  - memory
  - modular-arithmetic
  - nim
  - number-theory
  - offline
  - ordered-set
  - overflow
  - palindromes
  - parity
  - parsing
  - periodicity
  - permutations
  - persistence
  - polygons
  - polynomials
  - precomputation
  - prefix-function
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
  - sliding-window
  - slope-trick
  - small-to-large
  - sorting
  - spanning-trees
  - sparse-table
  - sprague-grundy
  - stack
  - strings
  - strong-components
  - subset-transform
  - suffix-array
  - suffix-automaton
  - sweep-line
  - symmetry
  - topological-order
  - treap
  - trees
  - trie
  - two-pointers
  - two-sat
  - union-find
  - xor-basis
  - z-function

# A track lists problems by folder name, under `problems` or under each of its `sections`.
tracks:
  beginner:
    title: First steps
    summary: Easy problems in an order in which each brings one new idea.
    sections:
      - title: Do what the statement says
        problems:
          - weird-algorithm
          - missing-number
          - repetitions
          - increasing-array
          - every-second
      - title: Find the pattern
        problems:
          - beautiful-permutation
          - number-spiral
          - trailing-zeros
          - round-table
      - title: Try everything
        problems:
          - tower-of-hanoi
          - creating-strings
          - apple-division
          - chessboard-and-queens
      - title: Sort first
        problems:
          - distinct-numbers
          - ferris-wheel
          - movie-festival
          - restaurant-customers
          - sum-of-two-values
          - concert-tickets
      - title: Scan and search
        problems:
          - static-range-sum-queries
          - maximum-subarray-sum
          - playlist
          - nearest-smaller-values
          - factory-machines
      - title: Fill a table
        problems:
          - dice-combinations
          - minimizing-coins
          - grid-paths-i
          - book-shop
          - edit-distance
          - stick-game
      - title: Graphs and trees
        problems:
          - counting-rooms
          - message-route
          - building-teams
          - course-schedule
          - shortest-routes-i
          - road-construction
          - subordinates
      - title: Numbers and ranges
        problems:
          - bit-strings
          - exponentiation
          - primes-in-range
          - dynamic-range-sum-queries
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
    summary: The 400 problems of the CSES Problem Set, in its own sections and order.
    sections:
      - title: Introductory Problems
        problems:
          - weird-algorithm
          - missing-number
          - repetitions
          - increasing-array
          - beautiful-permutation
          - number-spiral
          - two-knights
          - two-sets
          - bit-strings
          - trailing-zeros
          - coin-piles
          - palindrome-reorder
          - gray-code
          - tower-of-hanoi
          - creating-strings
          - apple-division
          - chessboard-and-queens
          - raab-game-i
          - mex-grid-construction
          - knight-moves-grid
          - grid-coloring-i
          - digit-queries
          - string-reorder
          - grid-path-description
      - title: Sorting and Searching
        problems:
          - distinct-numbers
          - apartments
          - ferris-wheel
          - concert-tickets
          - restaurant-customers
          - movie-festival
          - sum-of-two-values
          - maximum-subarray-sum
          - stick-lengths
          - missing-coin-sum
          - collecting-numbers
          - collecting-numbers-ii
          - playlist
          - towers
          - traffic-lights
          - distinct-values-subarrays
          - distinct-values-subsequences
          - every-second
          - every-kth
          - nested-ranges-check
          - nested-ranges-count
          - room-allocation
          - factory-machines
          - tasks-and-deadlines
          - reading-books
          - sum-of-three-values
          - sum-of-four-values
          - nearest-smaller-values
          - subarray-sums-i
          - subarray-sums-ii
          - subarray-divisibility
          - distinct-values-subarrays-ii
          - array-division
          - movie-festival-ii
          - maximum-subarray-sum-ii
      - title: Dynamic Programming
        problems:
          - dice-combinations
          - minimizing-coins
          - coin-combinations-i
          - coin-combinations-ii
          - removing-digits
          - grid-paths-i
          - book-shop
          - array-description
          - counting-towers
          - edit-distance
          - longest-common-subsequence
          - rectangle-cutting
          - minimal-grid-path
          - money-sums
          - removal-game
          - two-sets-ii
          - mountain-range
          - increasing-subsequence
          - projects
          - elevator-rides
          - counting-tilings
          - counting-numbers
          - increasing-subsequence-ii
      - title: Graph Algorithms
        problems:
          - counting-rooms
          - labyrinth
          - building-roads
          - message-route
          - building-teams
          - round-trip
          - monsters
          - shortest-routes-i
          - shortest-routes-ii
          - high-score
          - flight-discount
          - cycle-finding
          - flight-routes
          - round-trip-ii
          - course-schedule
          - longest-flight-route
          - game-routes
          - investigation
          - planets-queries-i
          - planets-queries-ii
          - planets-cycles
          - road-reparation
          - road-construction
          - flight-routes-check
          - planets-and-kingdoms
          - giant-pizza
          - coin-collector
          - mail-delivery
          - de-bruijn-sequence
          - teleporters-path
          - hamiltonian-flights
          - knights-tour
          - download-speed
          - police-chase
          - school-dance
          - distinct-routes
      - title: Range Queries
        problems:
          - static-range-sum-queries
          - static-range-minimum-queries
          - dynamic-range-sum-queries
          - dynamic-range-minimum-queries
          - range-xor-queries
          - range-update-queries
          - forest-queries
          - hotel-queries
          - list-removals
          - salary-queries
          - prefix-sum-queries
          - pizzeria-queries
          - visible-buildings-queries
          - range-interval-queries
          - subarray-sum-queries
          - subarray-sum-queries-ii
          - distinct-values-queries
          - distinct-values-queries-ii
          - increasing-array-queries
          - movie-festival-queries
          - missing-coin-sum-queries
          - forest-queries-ii
          - range-updates-and-sums
          - polynomial-queries
          - range-queries-and-copies
      - title: Tree Algorithms
        problems:
          - subordinates
          - tree-matching
          - tree-diameter
          - tree-distances-i
          - tree-distances-ii
          - company-queries-i
          - company-queries-ii
          - distance-queries
          - counting-paths
          - subtree-queries
          - path-queries
          - path-queries-ii
          - distinct-colors
          - finding-a-centroid
          - fixed-length-paths-i
          - fixed-length-paths-ii
      - title: Mathematics
        problems:
          - removal-queries
          - exponentiation
          - exponentiation-ii
          - counting-divisors
          - common-divisors
          - sum-of-divisors
          - divisor-analysis
          - prime-multiples
          - counting-coprime-pairs
          - next-prime
          - binomial-coefficients
          - creating-strings-ii
          - distributing-apples
          - christmas-party
          - permutation-order
          - permutation-rounds
          - bracket-sequences-i
          - bracket-sequences-ii
          - counting-necklaces
          - counting-grids
          - fibonacci-numbers
          - throwing-dice
          - graph-paths-i
          - graph-paths-ii
          - system-of-linear-equations
          - sum-of-four-squares
          - triangle-number-sums
          - dice-probability
          - moving-robots
          - candy-lottery
          - inversion-probability
          - stick-game
          - nim
          - bounded-nim
          - staircase-nim
          - grundys-game
          - many-heaps-at-once
      - title: String Algorithms
        problems:
          - word-combinations
          - string-matching
          - finding-borders
          - finding-periods
          - minimal-rotation
          - longest-palindrome
          - all-palindromes
          - required-substring
          - palindrome-queries
          - finding-patterns
          - counting-patterns
          - pattern-positions
          - distinct-substrings
          - distinct-subsequences
          - repeating-substring
          - string-functions
          - inverse-suffix-array
          - string-transform
          - substring-order-i
          - substring-order-ii
          - substring-distribution
      - title: Geometry
        problems:
          - point-location-test
          - line-segment-intersection
          - polygon-area
          - point-in-polygon
          - polygon-lattice-points
          - minimum-euclidean-distance
          - convex-hull
          - maximum-manhattan-distances
          - all-manhattan-distances
          - intersection-points
          - line-segments-trace-i
          - line-segments-trace-ii
          - lines-and-queries-i
          - lines-and-queries-ii
          - area-of-rectangles
          - robot-path
      - title: Advanced Techniques
        problems:
          - meet-in-the-middle
          - hamming-distance
          - corner-subgrid-check
          - corner-subgrid-count
          - reachable-nodes
          - reachability-queries
          - cut-and-paste
          - substring-reversals
          - reversals-and-sums
          - necessary-roads
          - necessary-cities
          - eulerian-subgraphs
          - monster-game-i
          - monster-game-ii
          - subarray-squares
          - houses-and-schools
          - knuth-division
          - apples-and-bananas
          - one-bit-positions
          - signal-processing
          - new-roads-queries
          - dynamic-connectivity
          - parcel-delivery
          - task-assignment
          - distinct-routes-ii
      - title: Sliding Window Problems
        problems:
          - sliding-window-sum
          - sliding-window-minimum
          - sliding-window-xor
          - sliding-window-or
          - sliding-window-distinct-values
          - sliding-window-mode
          - sliding-window-mex
          - sliding-window-median
          - sliding-window-cost
          - sliding-window-inversions
          - sliding-window-advertisement
      - title: Interactive Problems
        problems:
          - hidden-integer
          - hidden-permutation
          - k-th-highest-score
          - permuted-binary-strings
          - colored-chairs
          - inversion-sorting
      - title: Bitwise Operations
        problems:
          - counting-bits
          - maximum-xor-subarray
          - maximum-xor-subset
          - number-of-subset-xors
          - k-subset-xors
          - all-subarray-xors
          - xor-pyramid-peak
          - xor-pyramid-diagonal
          - xor-pyramid-row
          - sos-bit-problem
          - and-subset-count
      - title: Construction Problems
        problems:
          - inverse-inversions
          - monotone-subsequences
          - third-permutation
          - permutation-prime-sums
          - chess-tournament
          - distinct-sums-grid
          - filling-trominos
          - grid-path-construction
      - title: Advanced Graph Problems
        problems:
          - nearest-shops
          - prufer-code
          - tree-traversals
          - course-schedule-ii
          - acyclic-graph-edges
          - strongly-connected-edges
          - even-outdegree-edges
          - graph-girth
          - fixed-length-walk-queries
          - transfer-speeds-sum
          - mst-edge-check
          - mst-edge-set-check
          - mst-edge-cost
          - network-breakdown
          - tree-coin-collecting-i
          - tree-coin-collecting-ii
          - tree-isomorphism-i
          - tree-isomorphism-ii
          - flight-route-requests
          - critical-cities
          - visiting-cities
          - graph-coloring
          - bus-companies
          - split-into-two-paths
          - network-renovation
          - forbidden-cities
          - creating-offices
          - new-flight-routes
      - title: Counting Problems
        problems:
          - filled-subgrid-count-i
          - filled-subgrid-count-ii
          - all-letter-subgrid-count-i
          - all-letter-subgrid-count-ii
          - border-subgrid-count-i
          - border-subgrid-count-ii
          - raab-game-ii
          - empty-string
          - permutation-inversions
          - counting-bishops
          - counting-sequences
          - grid-paths-ii
          - counting-permutations
          - grid-completion
          - counting-reorders
          - tournament-graph-distribution
          - collecting-numbers-distribution
          - functional-graph-distribution
      - title: Additional Problems I
        problems:
          - shortest-subsequence
          - distinct-values-sum
          - distinct-values-splits
          - swap-game
          - beautiful-permutation-ii
          - multiplication-table
          - bubble-sort-rounds-i
          - bubble-sort-rounds-ii
          - nearest-campsites-i
          - nearest-campsites-ii
          - advertisement
          - special-substrings
          - counting-lcm-arrays
          - square-subsets
          - subarray-sum-constraints
          - water-containers-moves
          - water-containers-queries
          - stack-weights
          - maximum-average-subarrays
          - subsets-with-fixed-average
          - two-array-average
          - pyramid-array
          - permutation-subsequence
          - bit-inversions
          - writing-numbers
          - letter-pair-move-game
          - maximum-building-i
          - sorting-methods
          - cyclic-array
          - list-of-sums
      - title: Additional Problems II
        problems:
          - bouncing-ball-steps
          - bouncing-ball-cycle
          - knight-moves-queries
          - k-subset-sums-i
          - k-subset-sums-ii
          - increasing-array-ii
          - food-division
          - swap-round-sorting
          - binary-subsequences
          - school-excursion
          - coin-grid
          - grid-coloring-ii
          - programmers-and-artists
          - removing-digits-ii
          - coin-arrangement
          - replace-with-difference
          - grid-puzzle-i
          - grid-puzzle-ii
          - bit-substrings
          - reversal-sorting
          - book-shop-ii
          - gcd-subsets
          - minimum-cost-pairs
          - same-sum-subsets
          - mex-grid-queries
          - maximum-building-ii
          - stick-divisions
          - stick-difference
          - coding-company
          - two-stacks-sorting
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
