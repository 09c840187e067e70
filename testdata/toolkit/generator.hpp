// The frame of a generator, `generator SEED SIZE [SHAPE]`, and its output.
#pragma once

#include <charconv>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <string_view>
#include <vector>

#include "random.hpp"

namespace toolkit {

struct Shape {
    std::string_view name;
    std::function<void(Random&, long long size)> write;
};

namespace detail {

template <class Value>
void print_item(const char*& separator, const Value& value) {
    std::cout << separator << value;
    separator = " ";
}

template <class Value>
void print_item(const char*& separator, const std::vector<Value>& values) {
    for (const Value& value : values) print_item(separator, value);
}

template <class Number>
bool parse_whole(std::string_view text, Number& value) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc{} && end == text.end();
}

}  // namespace detail

// One line of values with single spaces between them. A vector is spread out.
template <class... Values>
void print_line(const Values&... values) {
    [[maybe_unused]] const char* separator = "";
    (detail::print_item(separator, values), ...);
    std::cout << '\n';
}

// Runs the shape that the arguments name, or else the first. Returns main's exit status.
inline int generate(int argc, char** argv, std::initializer_list<Shape> shapes) {
    std::uint64_t seed = 0;
    long long size = 0;
    if ((argc == 3 || argc == 4) && detail::parse_whole(argv[1], seed) &&
        detail::parse_whole(argv[2], size) && size >= 1) {
        for (const Shape& shape : shapes) {
            if (argc == 4 && shape.name != argv[3]) continue;
            std::ios::sync_with_stdio(false);
            Random random(seed);
            shape.write(random, size);
            return std::cout.flush() ? 0 : 1;
        }
    }
    std::cerr << "usage: generator SEED SIZE [SHAPE], with SIZE >= 1; shapes:";
    for (const Shape& shape : shapes) std::cerr << ' ' << shape.name;
    std::cerr << '\n';
    return 2;
}

}  // namespace toolkit
