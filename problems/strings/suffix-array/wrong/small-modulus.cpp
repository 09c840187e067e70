// Wrong: compares suffixes by one well-known hash of 30 bits, whose collisions are easy to find.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

constexpr std::uint64_t kBase = 31;
constexpr std::uint64_t kModulus = 1'000'000'007;

int main() {
    std::string text;
    std::cin >> text;
    const int n = static_cast<int>(text.size());
    std::vector<std::uint64_t> prefix(n + 1, 0), power(n + 1, 1);
    for (int i = 0; i < n; ++i) {
        prefix[i + 1] = (prefix[i] * kBase + text[i]) % kModulus;
        power[i + 1] = power[i] * kBase % kModulus;
    }
    const auto hash = [&](int start, int length) {
        return (prefix[start + length] + (kModulus - prefix[start]) * power[length]) % kModulus;
    };
    std::vector<int> order(n);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int one, int other) {
        if (text[one] != text[other]) return text[one] < text[other];
        int common = 1;
        for (int too_long = n - std::max(one, other) + 1; too_long - common > 1;) {
            const int length = (common + too_long) / 2;
            (hash(one, length) == hash(other, length) ? common : too_long) = length;
        }
        return text[one + common] < text[other + common];
    });
    for (const int start : order) std::cout << start << ' ';
    std::cout << '\n';
}
