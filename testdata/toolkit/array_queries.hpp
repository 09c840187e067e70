// For inputs made of "n q", a line of n values and q queries, with positions counted from 1.
// Include it after "toolkit.hpp". One layout describes the input to the generator and the
// validator:
//     const QueryLayout layout{1, 1'000'000'000, {"1 k x", "2 a b"}};
//     return generate_array_queries(argc, argv, layout);
//     return validate([&](Reader& in) { read_array_queries(in, layout); });
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "hash_collisions.hpp"
#include "queries.hpp"
#include "sequences.hpp"

namespace toolkit {

struct QueryLayout {
    long long low;  // the bounds of every value
    long long high;
    // A pattern for each kind of query, the updates first and the question last. In a pattern, k is
    // a position, a <= b are positions, x is a value and c <= d are values. If there are several
    // patterns, each opens with a character of its own.
    std::vector<std::string_view> patterns;
    long long most_values = 200'000;
    long long most_queries = 200'000;
};

// All kinds equally often, or about nine in ten of the named sort.
enum class QueryMix { even, questions, updates };

struct QueryStyle {
    SequenceMaker make;
    RangePicker pick;
    QueryMix mix = QueryMix::even;
    bool new_values = true;  // whether updates may bring values that the array never held
};

// n or q. Up to a size of 100 it varies, so that the two differ.
inline long long count_near(Random& random, long long size) {
    return size > 100 ? size : random.integer((size + 1) / 2, size);
}

// At most 8 elements, so that each of them matters to the answer.
inline Range tiny_range(Random& random, long long n) {
    const long long begin = random.integer(0, n - 1);
    return {begin, std::min(n, begin + random.integer(1, 8))};
}

inline Range mixed_range(Random& random, long long n) {
    constexpr std::array kPickers{uniform_range, long_range, boundary_range, tiny_range};
    return random.pick(kPickers)(random, n);
}

// A random walk in steps of up to 2: ties, and many records from any start in either direction.
inline Integers wandering_values(Random& random, long long count, long long low, long long high) {
    Integers values = dense_values(random, count, low, high);
    for (long long i = 1; i < count; ++i) {
        values[i] = std::clamp(values[i - 1] + random.integer(-2, 2), low, high);
    }
    return values;
}

// Which of `kinds` kinds comes next. The last kind is the question.
inline long long draw_query_kind(Random& random, long long kinds, QueryMix mix) {
    if (kinds == 1 || mix == QueryMix::even) return random.integer(0, kinds - 1);
    const bool asks = random.one_in(10) == (mix == QueryMix::updates);
    return asks ? kinds - 1 : random.integer(0, kinds - 2);
}

// The last query asks, so that the output is never empty.
inline void print_array_queries(Random& random, long long size, const QueryLayout& layout,
                                const QueryStyle& style) {
    const long long n = count_near(random, std::min(size, layout.most_values));
    const long long q = count_near(random, std::min(size, layout.most_queries));
    Integers values = style.make(random, n, layout.low, layout.high);
    print_line(n, q);
    print_line(values);
    if (style.new_values) {
        const Integers more = style.make(random, n, layout.low, layout.high);
        values.insert(values.end(), more.begin(), more.end());
    }
    // At or beside a value that occurs, and now and then at an end of all that is legal.
    const auto threshold = [&] {
        if (random.one_in(8)) return random.one_in(2) ? layout.low : layout.high;
        const long long value = random.pick(values);
        return std::clamp(value + random.integer(-1, 1), layout.low, layout.high);
    };
    const long long kinds = std::ssize(layout.patterns);
    long long k = 1;
    for (long long left = q; left > 0; --left) {
        const long long kind = left == 1 ? kinds - 1 : draw_query_kind(random, kinds, style.mix);
        Range range;
        for (const char symbol : layout.patterns[kind]) {
            if (symbol == 'a') {
                range = style.pick(random, n);
                std::cout << range.first + 1;
            } else if (symbol == 'c') {
                range = std::minmax({threshold(), threshold()});  // a list is drawn in order
                std::cout << range.first;
            } else if (symbol == 'b' || symbol == 'd') {
                std::cout << range.second;
            } else if (symbol == 'k') {
                // Otherwise the same position again, which finds a forgotten old value.
                if (!random.one_in(4)) k = random.integer(1, n);
                std::cout << k;
            } else if (symbol == 'x') {
                std::cout << random.pick(values);
            } else {
                std::cout << symbol;
            }
        }
        std::cout << '\n';
    }
}

inline Shape query_shape(std::string_view name, const QueryLayout& layout, QueryStyle style) {
    return {name, [=](Random& random, long long size) {
                print_array_queries(random, size, layout, style);
            }};
}

// Like generate, with the shapes below and then any more Shapes. SIZE bounds n and q.
template <class... Shapes>
int generate_array_queries(int argc, char** argv, const QueryLayout& layout,
                           const Shapes&... more) {
    const auto shape = [&](std::string_view name, QueryStyle style) {
        return query_shape(name, layout, style);
    };
    return generate(
        argc, argv,
        {shape("random", {random_values, uniform_range}),
         shape("boundaries", {random_values, boundary_range}),
         shape("short", {random_values, tiny_range}),
         shape("long", {random_values, long_range, QueryMix::questions}),
         shape("dense", {dense_values, mixed_range}),
         shape("few-distinct", {few_distinct_values, mixed_range}),
         shape("high", {high_values, mixed_range}), shape("low", {low_values, mixed_range}),
         shape("extreme", {extreme_values, mixed_range}),
         shape("sorted", {sorted_values, mixed_range}),
         shape("reversed", {reversed_values, mixed_range}),
         shape("organ-pipe", {organ_pipe_values, mixed_range}),
         shape("wandering", {wandering_values, mixed_range}),
         shape("high-updates", {high_values, long_range, QueryMix::updates}),
         shape("colliding", {colliding_keys<HashTable::gcc_9>, mixed_range, QueryMix::even, false}),
         more...});
}

// The line "n q" and the line of values. Returns n and q.
inline std::array<long long, 2> read_queried_array(Reader& in, const QueryLayout& layout) {
    const auto counts =
        read_line(in, {{"n", 1, layout.most_values}, {"q", 1, layout.most_queries}});
    read_sequence(in, counts[0], {"a value", layout.low, layout.high});
    return counts;
}

// The rest of a line, which must follow the pattern.
inline void read_query_fields(Reader& in, std::string_view pattern, long long n,
                              const QueryLayout& layout) {
    long long last = 0;
    for (const char symbol : pattern) {
        const std::string_view name(&symbol, 1);
        if (symbol == ' ') in.space();
        if (symbol == 'k' || symbol == 'a') last = in.integer(name, 1, n);
        if (symbol == 'b') in.integer(name, last, n);
        if (symbol == 'x' || symbol == 'c') last = in.integer(name, layout.low, layout.high);
        if (symbol == 'd') in.integer(name, last, layout.high);
    }
    in.newline();
}

inline void read_array_queries(Reader& in, const QueryLayout& layout) {
    const auto [n, q] = read_queried_array(in, layout);
    std::string types;
    for (const std::string_view pattern : layout.patterns) types += pattern[0];
    for (long long query = 0; query < q; ++query) {
        std::string_view pattern = layout.patterns[0];
        if (types.size() > 1) {
            const std::string type = in.word("the query type", types, 1, 1);
            pattern = layout.patterns[types.find(type)].substr(1);
        }
        read_query_fields(in, pattern, n, layout);
    }
}

}  // namespace toolkit
