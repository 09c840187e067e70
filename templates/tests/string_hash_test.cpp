#include "string_hash.hpp"

#include <string>
#include <string_view>

#include "support.hpp"

namespace string_hash_test {

using rt::StringHash;

TEST(StringHash, Example) {
    const rt::SubstringHashes hashes("banana");
    EXPECT_EQ(hashes.hash(1, 4), hashes.hash(3, 6));
    EXPECT_EQ(rt::StringHash("ba") + hashes.hash(2, 3), rt::StringHash("ban"));
}

TEST(StringHash, AgreesWithComparingAndJoiningTheStrings) {
    support::Random random(1);
    const std::string_view letters("\0\xff", 2);
    for (int round = 0; round < 3000; ++round) {
        const int n = random.integer(0, 12);
        const std::string one = random.word(n, letters), other = random.word(n, letters);
        const auto [a, b] = random.range(n);
        const auto [c, d] = random.range(n);
        const std::string left = one.substr(a, b - a), right = other.substr(c, d - c);
        const StringHash x = rt::SubstringHashes(one).hash(a, b);
        const StringHash y = rt::SubstringHashes(other).hash(c, d);
        ASSERT_EQ(x == y, left == right);
        ASSERT_EQ(x != y, left != right);
        ASSERT_EQ(x < y || y < x, left != right);
        ASSERT_EQ((x + y + StringHash('z')).value(), StringHash(left + right + 'z').value());
        ASSERT_EQ(StringHash() + x + StringHash(), x);
    }
}

TEST(StringHash, SeparatesTheThueMorseWordsThatCollideModuloPowersOfTwo) {
    std::string word;
    for (int i = 0; i < 4096; ++i) word += __builtin_parity(i) ? 'b' : 'a';
    const rt::SubstringHashes hashes(word);
    EXPECT_NE(hashes.hash(0, 2048), hashes.hash(2048, 4096));
    EXPECT_EQ(hashes.hash(0, 1024), hashes.hash(3072, 4096));
}

TEST(StringHashDeathTest, RefusesABadRange) {
    const rt::SubstringHashes hashes("abc");
    EXPECT_ASSERTS(hashes.hash(2, 1));
    EXPECT_ASSERTS(hashes.hash(0, 4));
}

}  // namespace string_hash_test
