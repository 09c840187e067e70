#include "false_matches.hpp"

#include <gtest/gtest.h>

namespace false_matches_test {

using namespace toolkit;

constexpr KnownHash kWrapping{1'000'003, 0};  // modulo 2^64

bool collide(const std::string& one, const std::string& other, KnownHash hash) {
    const auto value = [&](const std::string& word) {
        std::uint64_t sum = 0;
        for (const char letter : word) {
            sum = sum * hash.base + letter;
            if (hash.modulus != 0) sum %= hash.modulus;
        }
        return sum;
    };
    return one != other && value(one) == value(other);
}

TEST(FalseMatches, EveryWordHasTheLengthAskedFor) {
    Random random(1);
    for (const auto make : {wrapping_border_word, colliding_border_word, wrapping_palindrome_word,
                            colliding_palindromes_word}) {
        for (const long long length : {1, 2, 3, 19, 20, 101}) {
            EXPECT_EQ(std::ssize(make(random, length)), length);
        }
    }
}

TEST(FalseMatches, CollisionsComeInBothDirections) {
    Random random(1);
    const std::vector<WordPair> pairs = usual_collisions(random, 3);
    ASSERT_EQ(pairs.size(), 3U);
    EXPECT_TRUE(collide(pairs[0].first, pairs[0].second, usual_hashes()[0]));
    EXPECT_TRUE(collide(mirrored(pairs[1].first), mirrored(pairs[1].second), usual_hashes()[0]));
    EXPECT_TRUE(collide(pairs[2].first, pairs[2].second, usual_hashes()[1]));
}

TEST(FalseMatches, PrefixesCollideWithSuffixes) {
    Random random(1);
    const std::string wrapping = wrapping_border_word(random, 2049);
    EXPECT_TRUE(collide(wrapping.substr(0, 1024), wrapping.substr(1025), kWrapping));
    const std::string word = colliding_border_word(random, 150);
    EXPECT_TRUE(collide(word.substr(0, 10), word.substr(140), usual_hashes()[0]));
    EXPECT_TRUE(collide(word.substr(0, 70), word.substr(80), usual_hashes()[1]));
}

TEST(FalseMatches, WordsCollideWithTheirMirrorImages) {
    Random random(1);
    const std::string wrapping = wrapping_palindrome_word(random, 5000);
    EXPECT_TRUE(collide(wrapping, mirrored(wrapping), kWrapping));
    const std::string word = colliding_palindromes_word(random, 300);
    const KnownHash hash = usual_hashes()[0];
    EXPECT_TRUE(collide(word.substr(0, 100), mirrored(word.substr(0, 100)), hash));
    EXPECT_TRUE(collide(word.substr(100, 50), mirrored(word.substr(150, 50)), hash));
    EXPECT_TRUE(collide(mirrored(word.substr(200, 50)), word.substr(250, 50), hash));
}

}  // namespace false_matches_test
