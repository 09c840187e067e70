// The frame of a validator: input on stdin, exit status 42 if it is legal and 43 if not.
#pragma once

#include <array>
#include <functional>
#include <iostream>
#include <string_view>

#include "reader.hpp"

namespace toolkit {

inline constexpr int kAccepted = 42;
inline constexpr int kRejected = 43;

struct Field {
    std::string_view name;
    long long low;
    long long high;
};

// One whole line of N integers: auto [n, k] = read_line(in, {{"n", 1, 9}, {"k", 0, 9}});
template <std::size_t N>
std::array<long long, N> read_line(Reader& in, const Field (&fields)[N]) {
    std::array<long long, N> values{};
    for (std::size_t i = 0; i < N; ++i) {
        if (i > 0) in.space();
        values[i] = in.integer(fields[i].name, fields[i].low, fields[i].high);
    }
    in.newline();
    return values;
}

// Runs read over stdin, which must then be at its end. Returns main's exit status.
inline int validate(const std::function<void(Reader&)>& read) {
    std::ios::sync_with_stdio(false);
    Reader input(*std::cin.rdbuf(), Spacing::strict);
    try {
        read(input);
        input.end();
        return kAccepted;
    } catch (const ReadError& error) {
        std::cerr << error.what() << '\n';
        return kRejected;
    }
}

}  // namespace toolkit
