#include "trie.hpp"

#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace trie_test {

TEST(Trie, MatchesAListOfWords) {
    support::Random random(1);
    for (int round = 0; round < 60; ++round) {
        rt::Trie<2> trie;
        std::vector<std::string> words;
        for (int i = 0; i < round % 20; ++i) {
            words.push_back(random.word(random.integer(0, 5), "ab"));
            const int node = trie.insert(words.back());
            ASSERT_EQ(trie.find(words.back()), node);
        }
        int prefixes = 0;
        for (const std::string& prefix : support::binary_words(5)) {
            int equal = 0, starting = 0;
            for (const std::string& word : words) {
                equal += word == prefix;
                starting += word.rfind(prefix, 0) == 0;
            }
            const int node = trie.find(prefix);
            ASSERT_EQ(node != -1, starting > 0 || prefix.empty());
            ASSERT_EQ(trie.words_at(node), equal);
            ASSERT_EQ(trie.words_under(node), starting);
            prefixes += node != -1;
        }
        ASSERT_EQ(trie.size(), prefixes);
    }
}

TEST(Trie, TakesEveryByte) {
    rt::Trie<256, '\0'> trie;
    const int node = trie.insert("\xff\x80");
    EXPECT_EQ(trie.child(trie.child(0, '\xff'), '\x80'), node);
    EXPECT_EQ(trie.child(0, '\0'), -1);
}

TEST(TrieDeathTest, RefusesForeignLettersAndNodes) {
    rt::Trie trie;
    EXPECT_ASSERTS(trie.insert("aB"));
    EXPECT_ASSERTS(trie.child(1, 'a'));
}

}  // namespace trie_test
