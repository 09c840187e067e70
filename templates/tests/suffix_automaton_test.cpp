#include "suffix_automaton.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace suffix_automaton_test {

using Automaton = rt::SuffixAutomaton<3>;

TEST(SuffixAutomaton, Example) {
    const rt::SuffixAutomaton<> banana("banana");
    EXPECT_EQ(banana.count_occurrences("ana"), 2);
    EXPECT_EQ(banana.distinct_substrings(), 15);
    EXPECT_EQ(banana.kth_substring(1), "an");
}

TEST(SuffixAutomaton, MatchesADirectSearch) {
    support::Random random(1);
    for (int round = 0; round < 200; ++round) {
        const char* const letters = round % 2 == 0 ? "ab" : "aabc";
        const std::string text = random.word(round % 40, letters);
        const Automaton automaton(text);
        ASSERT_LE(automaton.size(), 2 * (round % 40) + 1);
        for (int query = 0; query < 20; ++query) {
            const std::string pattern = random.word(random.integer(0, 6), letters);
            const std::vector<int> starts = support::starts_of(pattern, text);
            ASSERT_EQ(automaton.count_occurrences(pattern), static_cast<int>(starts.size()));
            ASSERT_EQ(automaton.first_occurrence(pattern), starts.empty() ? -1 : starts[0]);
        }
        for (int i = 0; i < automaton.size(); ++i) {
            const Automaton::State& state = automaton[i];
            ASSERT_EQ(automaton.find(text.substr(state.first_end - state.length, state.length)), i);
        }
    }
}

TEST(SuffixAutomaton, RanksSubstringsAsSortingDoes) {
    support::Random random(2);
    for (int round = 0; round < 50; ++round) {
        const std::string text = random.word(round % 12, "aabc");
        const Automaton automaton(text);
        std::vector<std::string> all;
        for (std::size_t end = 1; end <= text.size(); ++end) {
            for (std::size_t begin = 0; begin < end; ++begin)
                all.push_back(text.substr(begin, end - begin));
        }
        std::sort(all.begin(), all.end());
        for (std::size_t i = 0; i < all.size(); ++i)
            ASSERT_EQ(automaton.kth_substring(i, true), all[i]);
        all.erase(std::unique(all.begin(), all.end()), all.end());
        for (std::size_t i = 0; i < all.size(); ++i) ASSERT_EQ(automaton.kth_substring(i), all[i]);
        ASSERT_EQ(automaton.distinct_substrings(), static_cast<long long>(all.size()));
    }
}

TEST(SuffixAutomatonDeathTest, RefusesForeignLettersAndMissingRanks) {
    EXPECT_ASSERTS(Automaton("abd"));
    EXPECT_ASSERTS(Automaton("aa").kth_substring(2));
    EXPECT_ASSERTS(Automaton("aa").kth_substring(-1));
}

}  // namespace suffix_automaton_test
