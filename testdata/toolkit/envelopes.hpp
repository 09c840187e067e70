// Whole generators for problems about the highest of many lines. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <string_view>

#include "queries.hpp"
#include "sequences.hpp"

namespace toolkit {

struct SlopedLine {
    long long slope = 0;
    long long intercept = 0;
    long long at(long long x) const { return slope * x + intercept; }
};

// The tangent with a slope in [0, steepest] to a parabola over [0, width], its intercept rounded
// up. Nearly every such line is the highest somewhere, whereas few random lines are.
inline SlopedLine parabola_tangent(long long slope, long long steepest, long long width) {
    return {slope, -(slope * slope * width / (2 * steepest))};
}

// Whether each line spans the whole width, or has a range of its own.
enum class LineExtent { whole, partial };

namespace detail {

inline constexpr long long kTallest = 1'000'000'000;

enum class LineStyle { random, dense, extreme, tangents, brief };

// A non-empty half-open range within [0, n), in the manner of the style.
inline Range styled_range(Random& random, long long n, LineStyle style) {
    if (style == LineStyle::tangents) return long_range(random, n);
    if (style == LineStyle::extreme) return boundary_range(random, n);
    if (style != LineStyle::brief) return uniform_range(random, n);
    const long long begin = random.integer(0, n - 1);
    return {begin, std::min(n, begin + random.integer(1, 3))};
}

// The heights at x = left and x = right, both in [0, 10^9], of a line with an integer slope.
inline Range trace_heights(Random& random, long long m, Range ends, LineStyle style) {
    if (style == LineStyle::tangents) {
        const long long half = std::min(kTallest / m, m);
        SlopedLine line = parabola_tangent(random.integer(0, 2 * half), 2 * half, m);
        line = {line.slope - half, line.intercept + half * m};
        return {line.at(ends.first), line.at(ends.second)};
    }
    long long top = kTallest;
    if (style == LineStyle::random) top = value_bound(m + 3, kTallest);
    if (style == LineStyle::dense) top = 2 * m;
    const long long length = ends.second - ends.first;
    const long long start =
        style == LineStyle::extreme ? extreme_value(random, 0, top) : random.integer(0, top);
    return {start, start + length * random.integer(-(start / length), (top - start) / length)};
}

inline void write_traces(Random& random, long long size, LineStyle style, LineExtent extent) {
    const long long n = count_for(random, size);
    const long long m = count_for(random, size);
    print_line(n, m);
    for (long long i = 0; i < n; ++i) {
        const Range ends =
            extent == LineExtent::whole ? Range{0, m} : styled_range(random, m, style);
        const auto [start, end] = trace_heights(random, m, ends, style);
        if (extent == LineExtent::whole) {
            print_line(start, end);
        } else {
            print_line(ends.first, start, ends.second, end);
        }
    }
}

// Both coefficients are at most 10^9 in size. `shear` is added to the slope of every tangent.
inline SlopedLine query_line(Random& random, long long width, long long shear, LineStyle style) {
    if (style == LineStyle::tangents) {
        const long long steepest = std::min(2 * width, 4 * kTallest / width);
        const SlopedLine line = parabola_tangent(random.integer(0, steepest), steepest, width);
        return {line.slope + shear, line.intercept + kTallest};
    }
    if (style == LineStyle::extreme) {
        const Integers values = extreme_values(random, 2, -kTallest, kTallest);
        return {values[0], values[1]};
    }
    const long long top = style == LineStyle::dense ? 3 : value_bound(width, kTallest);
    const long long steepest = style == LineStyle::random ? top / width : top;
    return {random.integer(-steepest, steepest), random.integer(-top, top)};
}

inline void write_line_queries(Random& random, long long size, LineStyle style, LineExtent extent) {
    constexpr long long kWidest = 100'000;
    const bool extreme = style == LineStyle::extreme;
    const long long width = extreme ? kWidest : std::min(size, kWidest);
    const long long shear = random.integer(-kTallest, kTallest - 2 * kWidest);
    Integers asks = query_types(random, size);
    if (style == LineStyle::random && size > 100) {
        for (long long i = 0; i + 1 < size; ++i) asks[i] = random.one_in(20);
    }
    if (extent == LineExtent::whole) asks[0] = 0;
    print_line(size);
    for (const long long ask : asks) {
        if (ask == 1) {
            const bool at_an_end = extreme && random.one_in(2);
            print_line(2, at_an_end ? extreme_value(random, 0, width) : random.integer(0, width));
            continue;
        }
        const SlopedLine line = query_line(random, width, shear, style);
        if (extent == LineExtent::whole) {
            print_line(1, line.slope, line.intercept);
        } else {
            const auto [begin, end] = styled_range(random, width + 1, style);
            print_line(1, line.slope, line.intercept, begin, end - 1);
        }
    }
}

inline int generate_styles(int argc, char** argv, LineExtent extent,
                           void (*write)(Random&, long long, LineStyle, LineExtent)) {
    const auto shape = [=](std::string_view name, LineStyle style) {
        return Shape{name,
                     [=](Random& random, long long size) { write(random, size, style, extent); }};
    };
    return generate(argc, argv,
                    {shape("random", LineStyle::random), shape("dense", LineStyle::dense),
                     shape("extreme", LineStyle::extreme), shape("tangents", LineStyle::tangents),
                     shape("brief", LineStyle::brief)});
}

}  // namespace detail

// Both generators have these shapes:
//   random    lines that cross within the width; long lists of operations mostly insert
//   dense     small numbers: parallel and equal lines, and ties
//   extreme   numbers at their limits; ranges of about a power of two
//   tangents  a long envelope; long ranges
//   brief     steep lines; ranges of at most three steps, which leave gaps

// "n m", and n segments over [0, m] with integer slopes: "y1 y2", or if partial "x1 y1 x2 y2".
inline int generate_traces(int argc, char** argv, LineExtent extent) {
    return detail::generate_styles(argc, argv, extent, detail::write_traces);
}

// SIZE, and that many operations: "1 a b", or if partial "1 a b l r", and "2 x" with x up to 10^5.
// With whole lines the first operation inserts one.
inline int generate_line_queries(int argc, char** argv, LineExtent extent) {
    return detail::generate_styles(argc, argv, extent, detail::write_line_queries);
}

}  // namespace toolkit
