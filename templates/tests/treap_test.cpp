#include "treap.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "sequence_support.hpp"
#include "support.hpp"

namespace treap_test {

TEST(Treap, MatchesAString) {
    support::Random random(1);
    for (int n = 0; n <= 24; n += 2) {
        std::string text = support::random_text(random, n);
        rt::Treap<support::Concatenation> treap(support::letters_of(text));
        for (int round = 0; round < 40; ++round) {
            const auto [begin, end] = random.range(treap.size());
            ASSERT_EQ(treap.query(begin, end), text.substr(begin, end - begin));
            const int action = random.integer(0, 3);
            if (action == 0) {
                treap.reverse(begin, end);
                std::reverse(text.begin() + begin, text.begin() + end);
            } else if (action == 1) {
                const int middle = random.integer(begin, end);
                treap.rotate(begin, middle, end);
                std::rotate(text.begin() + begin, text.begin() + middle, text.begin() + end);
            } else if (action == 2 && begin < treap.size()) {
                ASSERT_EQ(treap.get(begin), text.substr(begin, 1));
                treap.erase(begin);
                text.erase(begin, 1);
            } else {
                const std::string letter = support::random_letter(random);
                treap.insert(end, letter);
                text.insert(end, letter);
            }
        }
        ASSERT_EQ(treap.to_vector(), support::letters_of(text));
    }
}

TEST(Treap, EmptiesAndFillsAgain) {
    rt::Treap<support::Product> treap;
    treap.insert(0, 7);
    treap.erase(0);
    EXPECT_EQ(treap.query(0, 0), 1);
    treap.insert(0, 2);
    treap.insert(0, 3);
    EXPECT_EQ(treap.query(0, 2), 6);
    EXPECT_EQ(treap.to_vector(), (std::vector{3LL, 2LL}));
}

TEST(TreapDeathTest, RefusesBadArguments) {
    rt::Treap<support::Product> treap({1, 2, 3});
    EXPECT_ASSERTS(treap.insert(4, 1));
    EXPECT_ASSERTS(treap.erase(3));
    EXPECT_ASSERTS(treap.reverse(2, 1));
    EXPECT_ASSERTS(treap.rotate(0, 3, 2));
}

}  // namespace treap_test
