// For problems whose whole input is n and a permutation of 1 to n. Include it after "toolkit.hpp".
//     return generate_lone_permutation(argc, argv);  // generator.cpp
//     return validate_lone_permutation(200'000);     // validator.cpp
#pragma once

#include "toolkit.hpp"

#include <numeric>
#include <utility>

#include "answers.hpp"

namespace toolkit {

// Its cycles have `length` >= 1 random members each. The last one also takes those left over.
inline Integers permutation_with_cycles(Random& random, long long n, long long length) {
    const Integers member = random.permutation(n, 1);
    Integers next(n);
    for (long long first = 0, end = 0; first < n; first = end) {
        end = first + 2 * length > n ? n : first + length;
        for (long long i = first; i < end; ++i) {
            next[member[i] - 1] = member[i + 1 < end ? i + 1 : first];
        }
    }
    return next;
}

// Like generate, with SIZE as n. Shapes: random; sorted; reversed; far-end, 2 4 6 5 3 1; one-cycle;
// short-cycles, of length 3 to 5; swaps, which is sorted but for some disjoint exchanges.
inline int generate_lone_permutation(int argc, char** argv) {
    const auto printing = [](auto make) {
        return [make](Random& random, long long n) {
            print_line(n);
            print_line(make(random, n));
        };
    };
    const auto any = [](Random& random, long long n) { return random.permutation(n, 1); };
    const auto sorted = [](Random&, long long n) {
        Integers values(n);
        std::iota(values.begin(), values.end(), 1);
        return values;
    };
    const auto reversed = [](Random&, long long n) {
        Integers values(n);
        std::iota(values.rbegin(), values.rend(), 1);
        return values;
    };
    const auto far_end = [](Random&, long long n) {
        Integers values(n);
        for (long long i = 0; i < n; ++i) values[i % 2 ? i / 2 : n - 1 - i / 2] = i + 1;
        return values;
    };
    const auto one_cycle = [](Random& random, long long n) {
        return permutation_with_cycles(random, n, n);
    };
    const auto short_cycles = [](Random& random, long long n) {
        return permutation_with_cycles(random, n, 3);
    };
    const auto swaps = [sorted](Random& random, long long n) {
        Integers values = sorted(random, n);
        const Integers place = random.permutation(n);
        for (long long i = 1; i < n; i += 2) {
            if (!random.one_in(4)) std::swap(values[place[i - 1]], values[place[i]]);
        }
        return values;
    };
    return generate(argc, argv,
                    {{"random", printing(any)},
                     {"sorted", printing(sorted)},
                     {"reversed", printing(reversed)},
                     {"far-end", printing(far_end)},
                     {"one-cycle", printing(one_cycle)},
                     {"short-cycles", printing(short_cycles)},
                     {"swaps", printing(swaps)}});
}

inline int validate_lone_permutation(long long longest) {
    return validate([=](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, longest}});
        read_permutation(in, n, "the value");
        in.newline();
    });
}

}  // namespace toolkit
