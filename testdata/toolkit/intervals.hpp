// Intervals (a, b) in the shapes that break sweeps and greedy rules, and their strict reading.
// Include it after "toolkit.hpp". Each maker gives `count` >= 0 intervals in random order, with
// low <= a < b <= high. The range must hold at least 2 * count + 2 values.
//
// A whole generator for "n, then n lines a b", with every shape that generate_intervals names:
//     const auto write = [](Random& random, long long size, IntervalMaker make) {
//         print_line(size);
//         print_intervals(make(random, size, 1, 1'000'000'000));
//     };
//     return generate_intervals(argc, argv, write);
// Where a = b is legal, draw up to high + 1 and take 1 from each b.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sequences.hpp"

namespace toolkit {

using Intervals = std::vector<std::pair<long long, long long>>;
using IntervalMaker = Intervals (*)(Random&, long long count, long long low, long long high);
using IntervalWriter = std::function<void(Random&, long long size, IntervalMaker)>;

namespace detail {

// interval(0), ..., interval(count - 1) in random order.
template <class Rule>
Intervals shuffled_intervals(Random& random, long long count, const Rule& interval) {
    Intervals intervals(count);
    for (long long i = 0; i < count; ++i) intervals[i] = interval(i);
    random.shuffle(intervals);
    return intervals;
}

}  // namespace detail

// Uniform over the whole range at every count.
inline Intervals wide_intervals(Random& random, long long count, long long low, long long high) {
    return detail::shuffled_intervals(random, count, [&](long long) {
        const auto [a, b] = random.range(high - low);
        return std::pair{low + a, low + b};
    });
}

// Uniform. Up to a count of 100 the ends stay near low, so that a failure is easy to read.
inline Intervals random_intervals(Random& random, long long count, long long low, long long high) {
    return wide_intervals(random, count, low, count > 100 ? high : std::min(high, low + 6 * count));
}

// About as many possible ends as intervals: equal starts, equal ends and touching intervals.
inline Intervals dense_intervals(Random& random, long long count, long long low, long long high) {
    return wide_intervals(random, count, low, std::min(high, low + count + 1));
}

// Each meets only a few others, so that a greedy rule has many choices to make.
inline Intervals short_intervals(Random& random, long long count, long long low, long long high) {
    const long long span = count > 100 ? high - low : std::min(high - low, 2 * count);
    const long long longest = std::clamp(count > 100 ? span / count * 8 : 5, 1LL, span + 1);
    return detail::shuffled_intervals(random, count, [&](long long) {
        const long long a = low + random.integer(0, span - 1);
        return std::pair{a, std::min(low + span, a + random.integer(1, longest))};
    });
}

// Both ends at or near the ends of the range.
inline Intervals extreme_intervals(Random& random, long long count, long long low, long long high) {
    return detail::shuffled_intervals(random, count, [&](long long) {
        const long long one = extreme_value(random, low, high - 1);
        const long long other = extreme_value(random, low, high - 1);
        return std::pair{std::min(one, other), std::max(one, other) + 1};
    });
}

// One interval throughout.
inline Intervals equal_intervals(Random& random, long long count, long long low, long long high) {
    return Intervals(count, random_intervals(random, 1, low, high)[0]);
}

// No two share a point.
inline Intervals disjoint_intervals(Random& random, long long count, long long low,
                                    long long high) {
    const Integers ends = sorted_values(random, 2 * count, low, high);
    return detail::shuffled_intervals(
        random, count, [&](long long i) { return std::pair{ends[2 * i], ends[2 * i + 1]}; });
}

// A chain in which each starts where the one before it ends.
inline Intervals touching_intervals(Random& random, long long count, long long low,
                                    long long high) {
    const Integers ends = sorted_values(random, count + 1, low, high);
    return detail::shuffled_intervals(random, count,
                                      [&](long long i) { return std::pair{ends[i], ends[i + 1]}; });
}

// Of any two, one lies strictly inside the other.
inline Intervals nested_intervals(Random& random, long long count, long long low, long long high) {
    const Integers ends = sorted_values(random, 2 * count, low, high);
    return detail::shuffled_intervals(
        random, count, [&](long long i) { return std::pair{ends[i], ends[2 * count - 1 - i]}; });
}

// All share a point, yet none contains another.
inline Intervals staircase_intervals(Random& random, long long count, long long low,
                                     long long high) {
    const Integers ends = sorted_values(random, 2 * count, low, high);
    return detail::shuffled_intervals(
        random, count, [&](long long i) { return std::pair{ends[i], ends[count + i]}; });
}

// Keeps the first copy of each interval.
inline Intervals without_repeated_intervals(const Intervals& intervals) {
    std::set<Intervals::value_type> seen;
    Intervals kept;
    for (const auto& interval : intervals) {
        if (seen.insert(interval).second) kept.push_back(interval);
    }
    return kept;
}

inline void print_intervals(const Intervals& intervals) {
    for (const auto& [a, b] : intervals) print_line(a, b);
}

// Like generate, with a shape for each maker above and then any more Shapes.
template <class... Shapes>
int generate_intervals(int argc, char** argv, const IntervalWriter& write, const Shapes&... more) {
    const auto with = [&](IntervalMaker make) {
        return [&write, make](Random& random, long long size) { write(random, size, make); };
    };
    return generate(argc, argv,
                    {{"random", with(random_intervals)},
                     {"wide", with(wide_intervals)},
                     {"dense", with(dense_intervals)},
                     {"short", with(short_intervals)},
                     {"extreme", with(extreme_intervals)},
                     {"equal", with(equal_intervals)},
                     {"disjoint", with(disjoint_intervals)},
                     {"touching", with(touching_intervals)},
                     {"nested", with(nested_intervals)},
                     {"staircase", with(staircase_intervals)},
                     more...});
}

// `count` lines "a b" with low <= a, a + shortest <= b and b <= high.
inline Intervals read_intervals(Reader& in, long long count, long long low, long long high,
                                long long shortest = 1) {
    Intervals intervals(count);
    for (auto& [a, b] : intervals) {
        a = in.integer("the start", low, high - shortest);
        in.space();
        b = in.integer("the end", a + shortest, high);
        in.newline();
    }
    return intervals;
}

inline void require_distinct_intervals(const Reader& from, Intervals intervals) {
    std::sort(intervals.begin(), intervals.end());
    const auto twice = std::adjacent_find(intervals.begin(), intervals.end());
    if (twice == intervals.end()) return;
    from.fail("the interval " + std::to_string(twice->first) + ' ' + std::to_string(twice->second) +
              " appears twice");
}

}  // namespace toolkit
