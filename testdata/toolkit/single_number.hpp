// For problems whose whole input is one integer n. Include it after "toolkit.hpp".
//     return generate_number(argc, argv, 1, 1'000'000);  // generator.cpp
//     return validate_number(1, 1'000'000);              // validator.cpp
#pragma once

#include "toolkit.hpp"

#include <algorithm>

namespace toolkit {

// Like generate, for n in [low, high]. A SIZE outside that range stands for its nearer end.
// Shapes: random, up to SIZE; largest, SIZE itself; near-limit, at most SIZE - 1 below high, so
// that small sizes have large values too; and then any more Shapes.
template <class... Shapes>
int generate_number(int argc, char** argv, long long low, long long high, const Shapes&... more) {
    const auto any = [=](Random& random, long long size) {
        print_line(random.integer(low, std::clamp(size, low, high)));
    };
    const auto largest = [=](Random&, long long size) { print_line(std::clamp(size, low, high)); };
    const auto near_limit = [=](Random& random, long long size) {
        print_line(high - random.integer(0, std::min(size - 1, high - low)));
    };
    return generate(argc, argv,
                    {{"random", any}, {"largest", largest}, {"near-limit", near_limit}, more...});
}

inline int validate_number(long long low, long long high) {
    return validate([=](Reader& in) { read_line(in, {{"n", low, high}}); });
}

}  // namespace toolkit
