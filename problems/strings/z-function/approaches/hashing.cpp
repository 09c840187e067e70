// Finds each length by binary search on polynomial hashes modulo 2^61 - 1. O(n log n).
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

constexpr std::uint64_t kModulus = (std::uint64_t{1} << 61) - 1;
constexpr std::uint64_t kBase = 1'372'905'846'113'579'231;

// (a * b + addend) mod 2^61 - 1, where 2^61 counts as 1.
std::uint64_t multiply_add(std::uint64_t a, std::uint64_t b, std::uint64_t addend) {
    const __uint128_t whole = static_cast<__uint128_t>(a) * b + addend;
    const auto folded = static_cast<std::uint64_t>((whole >> 61) + (whole & kModulus));
    return folded >= kModulus ? folded - kModulus : folded;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::string text;
    std::cin >> text;
    std::vector<std::uint64_t> prefix = {0};
    std::vector<std::uint64_t> power = {1};
    for (const char letter : text) {
        prefix.push_back(multiply_add(prefix.back(), kBase, letter));
        power.push_back(multiply_add(power.back(), kBase, 0));
    }
    for (std::size_t start = 0; start < text.size(); ++start) {
        std::size_t fits = 0;
        std::size_t too_long = text.size() - start + 1;
        while (too_long - fits > 1) {
            const std::size_t length = (fits + too_long) / 2;
            // The hash of the first `start` letters followed by the first `length`.
            const std::uint64_t glued = multiply_add(prefix[start], power[length], prefix[length]);
            (glued == prefix[start + length] ? fits : too_long) = length;
        }
        std::cout << fits << (start + 1 < text.size() ? ' ' : '\n');
    }
}
