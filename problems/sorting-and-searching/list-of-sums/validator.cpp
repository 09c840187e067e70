// Validator: n, and a line with the sums of some list of n elements from 1 to 10^9.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// Whether the sorted sums come from a legal list with this least element.
bool come_from(const Integers& sums, long long least) {
    Integers list{least};
    std::vector<bool> used(sums.size());
    for (std::size_t i = 0; i < sums.size(); ++i) {
        if (used[i]) continue;
        const long long next = sums[i] - least;
        for (const long long earlier : list) {
            const auto [first, last] = std::equal_range(sums.begin(), sums.end(), earlier + next);
            const auto end = used.begin() + (last - sums.begin());
            const auto copy = std::find(used.begin() + (first - sums.begin()), end, false);
            if (copy == end || next < 1 || next > kHighest) return false;
            *copy = true;
        }
        list.push_back(next);
    }
    return 1 <= least && least <= kHighest;
}

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 3, 100}});
        Integers sums = read_sequence(in, n * (n - 1) / 2, {"a sum", 2, 2 * kHighest});
        std::sort(sums.begin(), sums.end());
        for (long long guess = 2; guess < n; ++guess) {
            if (come_from(sums, (sums[0] + sums[1] - sums[guess]) / 2)) return;
        }
        in.fail("no list of elements from 1 to 10^9 has these sums");
    });
}
