// For problems whose whole input is two integers in [1, high]. Include it after "toolkit.hpp".
//     return generate_two_numbers(argc, argv, 1'000'000);  // generator.cpp
//     return validate_two_numbers(1'000'000);              // validator.cpp
#pragma once

#include "toolkit.hpp"

#include <algorithm>

namespace toolkit {

// Like generate. A SIZE above high stands for high. Shapes: random, both up to SIZE; largest, both
// SIZE; lopsided, one up to SIZE and the other less than SIZE below high, in either order.
inline int generate_two_numbers(int argc, char** argv, long long high) {
    const auto any = [=](Random& random, long long size) {
        print_line(random.integers(2, 1, std::min(size, high)));
    };
    const auto largest = [=](Random&, long long size) {
        print_line(Integers(2, std::min(size, high)));
    };
    const auto lopsided = [=](Random& random, long long size) {
        Integers numbers = random.integers(2, 1, std::min(size, high));
        numbers[1] = high + 1 - numbers[1];
        random.shuffle(numbers);
        print_line(numbers);
    };
    return generate(argc, argv, {{"random", any}, {"largest", largest}, {"lopsided", lopsided}});
}

inline int validate_two_numbers(long long high) {
    return validate([=](Reader& in) {
        read_line(in, {{"the first number", 1, high}, {"the second number", 1, high}});
    });
}

}  // namespace toolkit
