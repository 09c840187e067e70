// A random source that gives the same values on every compiler and standard library.
// C++ leaves the order of function arguments and operands open: draw once per statement.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

namespace toolkit {

using Integers = std::vector<long long>;

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    // SplitMix64.
    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15ULL;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9ULL;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebULL;
        return mixed ^ (mixed >> 31);
    }

    // Uniform in [low, high], both ends included, as statements give their bounds.
    long long integer(long long low, long long high) {
        assert(low <= high);
        const std::uint64_t count = static_cast<std::uint64_t>(high) - low + 1;
        std::uint64_t value = bits();
        if (count == 0) return static_cast<long long>(value);
        while (value < -count % count) value = bits();  // these would favour small results
        return static_cast<long long>(low + value % count);
    }

    // In [low, high], with every magnitude above low about as likely as any other.
    long long any_magnitude(long long low, long long high) {
        const auto span = static_cast<std::uint64_t>(high - low);
        const long long width = integer(0, static_cast<long long>(std::bit_width(span)));
        return low + integer(0, static_cast<long long>(std::min<std::uint64_t>(
                                    span, (std::uint64_t{1} << width) - 1)));
    }

    bool one_in(long long odds) { return integer(1, odds) == 1; }

    template <class Items>
    typename Items::value_type pick(const Items& items) {
        return items[integer(0, std::ssize(items) - 1)];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (long long i = std::ssize(items) - 1; i > 0; --i) {
            std::swap(items[i], items[integer(0, i)]);
        }
    }

    Integers integers(long long count, long long low, long long high) {
        Integers values(count);
        for (long long& value : values) value = integer(low, high);
        return values;
    }

    // first, first + 1, ..., first + count - 1 in random order.
    Integers permutation(long long count, long long first = 0) {
        Integers values(count);
        std::iota(values.begin(), values.end(), first);
        shuffle(values);
        return values;
    }

    // Different values of [low, high] in random order, by Floyd's sampling.
    Integers distinct(long long count, long long low, long long high) {
        assert(count <= high - low + 1);
        std::unordered_set<long long> seen;
        Integers values;
        for (long long left = count; left > 0; --left) {
            const long long top = high - left + 1;
            const long long value = integer(low, top);
            values.push_back(seen.contains(value) ? top : value);
            seen.insert(values.back());
        }
        shuffle(values);
        return values;
    }

    // Positive integers that add up to total.
    Integers partition(long long total, long long parts) {
        assert(1 <= parts && parts <= total);
        Integers cuts = distinct(parts - 1, 1, total - 1);
        cuts.push_back(total);
        std::sort(cuts.begin(), cuts.end());
        std::adjacent_difference(cuts.begin(), cuts.end(), cuts.begin());
        return cuts;
    }

    // A non-empty half-open range [first, second) within [0, size).
    std::pair<long long, long long> range(long long size) {
        const long long one = integer(0, size);
        const long long other = integer(0, size - 1);
        if (other >= one) return {one, other + 1};
        return {other, one};
    }

    std::string word(long long length, std::string_view alphabet) {
        std::string letters(length, ' ');
        for (char& letter : letters) letter = pick(alphabet);
        return letters;
    }

private:
    std::uint64_t state_;
};

}  // namespace toolkit
