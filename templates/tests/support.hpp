// Seeded inputs for the library's tests. Unlike the toolkit's, they compile as C++17.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// A broken precondition must stop at an assertion, not at a sanitizer's report.
#define EXPECT_ASSERTS(...) EXPECT_DEATH(static_cast<void>(__VA_ARGS__), "Assertion .* failed\\.")

namespace support {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t bits() { return engine_(); }

    // Both ends are included.
    template <class Integer>
    Integer integer(Integer low, Integer high) {
        return std::uniform_int_distribution<Integer>(low, high)(engine_);
    }

    bool one_in(int odds) { return integer(1, odds) == 1; }

    template <class Integer>
    std::vector<Integer> integers(int count, Integer low, Integer high) {
        std::vector<Integer> values(count);
        for (Integer& value : values) value = integer(low, high);
        return values;
    }

    template <class Items>
    void shuffle(Items& items) {
        std::shuffle(items.begin(), items.end(), engine_);
    }

    std::vector<int> permutation(int count) {
        std::vector<int> values(count);
        std::iota(values.begin(), values.end(), 0);
        shuffle(values);
        return values;
    }

    // A half-open range within [0, size), which may be empty.
    std::pair<int, int> range(int size) {
        const int one = integer(0, size);
        const int other = integer(0, size);
        return {std::min(one, other), std::max(one, other)};
    }

    std::string word(int length, std::string_view alphabet) {
        std::string letters(length, ' ');
        for (char& letter : letters) letter = alphabet[bits() % alphabet.size()];
        return letters;
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace support
