#include "aho_corasick.hpp"

#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace aho_corasick_test {

TEST(AhoCorasick, MatchesSearchingForEachPattern) {
    support::Random random(1);
    for (int round = 0; round < 500; ++round) {
        const char* const letters = round % 2 == 0 ? "XY" : "XXYZ";
        std::vector<std::string> patterns(random.integer(0, 8));
        for (std::string& pattern : patterns) pattern = random.word(random.integer(1, 5), letters);
        const std::string text = random.word(random.integer(0, 30), letters);
        std::vector<int> counts, firsts, ending(text.size());
        for (const std::string& pattern : patterns) {
            const std::vector<int> starts = support::starts_of(pattern, text);
            counts.push_back(static_cast<int>(starts.size()));
            firsts.push_back(starts.empty() ? -1 : starts[0]);
            for (const int start : starts) ++ending[start + pattern.size() - 1];
        }
        const rt::AhoCorasick<3, 'X'> automaton(patterns);
        ASSERT_EQ(automaton.count_occurrences(text), counts) << round;
        ASSERT_EQ(automaton.first_occurrences(text), firsts) << round;
        std::vector<int> matches;
        int state = 0;
        for (const char letter : text) {
            state = automaton.step(state, letter);
            matches.push_back(automaton.matches(state));
        }
        ASSERT_EQ(matches, ending) << round;
    }
}

TEST(AhoCorasickDeathTest, RefusesEmptyPatternsAndForeignLettersAndStates) {
    const rt::AhoCorasick automaton(std::vector<std::string>{"az"});
    EXPECT_ASSERTS(rt::AhoCorasick(std::vector<std::string>{""}));
    EXPECT_ASSERTS(automaton.count_occurrences("a{"));
    EXPECT_ASSERTS(automaton.step(3, 'a'));
}

}  // namespace aho_corasick_test
