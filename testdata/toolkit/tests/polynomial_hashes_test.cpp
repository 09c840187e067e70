// Shows polynomial hashes taking different words for equal.
#include "polynomial_hashes.hpp"

#include <gtest/gtest.h>

namespace polynomial_hashes_test {
using namespace toolkit;

constexpr std::uint64_t kPrime = 1'000'000'007;

// A modulus of 0 stands for 2^64.
std::uint64_t hash_of(std::string_view word, std::uint64_t base, std::uint64_t modulus) {
    std::uint64_t hash = 0;
    for (const char letter : word) {
        hash = hash * base + letter;
        if (modulus != 0) hash %= modulus;
    }
    return hash;
}

// How many letters from start on match the beginning of the text, by binary search.
template <class Equal>
std::size_t match_length(const std::string& text, std::size_t start, Equal equal) {
    std::size_t fits = 0;
    for (std::size_t too_long = text.size() - start + 1; too_long - fits > 1;) {
        const std::size_t length = (fits + too_long) / 2;
        (equal(text.substr(0, length), text.substr(start, length)) ? fits : too_long) = length;
    }
    return fits;
}

TEST(PolynomialHashes, WordsHaveTheLengthAskedFor) {
    Random random(1);
    for (const long long length : {1, 2, 3, 39, 40}) {
        const auto [one, other] = thue_morse_pair(random, length);
        EXPECT_NE(one, other);
        for (const std::string& word : {one, other, colliding_copies_word(random, length)}) {
            EXPECT_EQ(std::ssize(word), length);
            EXPECT_EQ(word.find_first_not_of(kLowercase), std::string::npos);
        }
    }
}

TEST(PolynomialHashes, ThueMorseWordsCollideForEveryOddBase) {
    Random random(2);
    for (const long long length : {1024, 1500}) {
        const auto [one, other] = thue_morse_pair(random, length);
        EXPECT_NE(hash_of(one, 31, kPrime), hash_of(other, 31, kPrime));
        for (int round = 0; round < 20; ++round) {
            const std::uint64_t base = random.bits() | 1;
            EXPECT_EQ(hash_of(one, base, 0), hash_of(other, base, 0));
        }
    }
}

TEST(PolynomialHashes, ABirthdayPairCollidesAt32Bits) {
    Random random(3);
    constexpr std::uint64_t kLargestPrime = 4'294'967'291;
    const auto [one, other] = birthday_pair(random, 2'000'000'011, kLargestPrime);
    EXPECT_NE(one, other);
    EXPECT_EQ(hash_of(one, 2'000'000'011, kLargestPrime),
              hash_of(other, 2'000'000'011, kLargestPrime));
}

TEST(PolynomialHashes, CollidingCopiesMisleadABinarySearchInBothDirections) {
    Random random(4);
    const std::string text = colliding_copies_word(random, 130);
    const auto falling = [](const std::string& one, const std::string& other) {
        return hash_of(one, 31, kPrime) == hash_of(other, 31, kPrime);
    };
    const auto rising = [&](const std::string& one, const std::string& other) {
        return falling({one.rbegin(), one.rend()}, {other.rbegin(), other.rend()});
    };
    EXPECT_GT(match_length(text, 40, falling), match_length(text, 40, std::equal_to{}));
    EXPECT_GT(match_length(text, 80, rising), match_length(text, 80, std::equal_to{}));
}

}  // namespace polynomial_hashes_test
