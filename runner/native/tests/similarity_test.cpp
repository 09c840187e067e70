#include <gtest/gtest.h>

#include <cctype>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "similarity/exchange.hpp"
#include "similarity/fingerprints.hpp"
#include "similarity/passages.hpp"
#include "similarity/ranking.hpp"
#include "similarity/statements.hpp"

namespace similarity {
namespace {

// Words between spaces. A lower-case one is a name, or a callee if it ends in `(`; `let` starts a
// declaration and `fn` a function. A token's offset is the number of the `;` before it.
Program parse(const std::string& text, std::uint32_t team = 0) {
    const std::map<std::string, Role> special = {
        {";", Role::kStatement}, {"let", Role::kDeclaration}, {"{", Role::kOpen},
        {"}", Role::kClose},     {"fn", Role::kFunction},     {"=", Role::kAssignment},
        {".", Role::kAccess},    {"''", Role::kString}};
    Program program{0, team, {}};
    std::istringstream words(text);
    std::uint32_t offset = 0;
    for (std::string word; words >> word; offset += word == ";") {
        Role role = std::islower(word[0]) ? Role::kName : Role::kWord;
        if (role == Role::kName && word.ends_with('(')) role = Role::kCallee;
        if (special.contains(word)) role = special.at(word);
        const auto hash = static_cast<std::uint32_t>(std::hash<std::string>()(word));
        program.tokens.push_back({hash << 4 | static_cast<std::uint32_t>(role), offset});
    }
    return program;
}

// Statements that those of no other seed resemble.
std::string invented(int seed, int statements = 12) {
    std::string text;
    for (int i = 0; i < statements; ++i) {
        const std::string number = std::to_string(seed * 1000 + i);
        text += "PUT " + number + " x " + number + " y " + number + " ; ";
    }
    return "fn " + text + "fn ";
}

std::vector<std::uint32_t> live(const std::string& text) {
    const Program program = parse(text);
    std::vector<std::uint32_t> offsets;
    for (const Statement& statement : without_dead(statements_of(program.tokens))) {
        offsets.push_back(statement.tokens.front().offset);
    }
    return offsets;
}

std::vector<Fingerprint> prints(const std::string& text) { return fingerprints_of(parse(text)); }

using Offsets = std::vector<std::uint32_t>;

TEST(DeadStatements, AreThoseThatSetWhatNothingReads) {
    EXPECT_EQ(live("let a ; b = 1 ; b = b + 1 ; '' ; c = 2 ; PUT c"), (Offsets{4, 5}));
}

TEST(DeadStatements, IncludeThoseThatOnlyDeadOnesRead) {
    EXPECT_EQ(live("a = 1 ; b = a ; c = b ; PUT 0"), Offsets{3});
}

TEST(DeadStatements, GoByTheBlockOfALocalName) {
    EXPECT_EQ(live("fn F { ; let i = 0 ; } fn ; fn G { ; let i = 1 ; PUT i } fn"),
              (Offsets{0, 3, 4, 5}));
    EXPECT_EQ(live("CLASS { ; fn F { ; PUT i } fn ; let i = 0 }"), (Offsets{0, 1, 2, 3}));
}

TEST(DeadStatements, SurviveUnbalancedBlocks) { EXPECT_EQ(live("} } PUT 1 { {"), Offsets{0}); }

TEST(Fingerprints, IgnoreNamesButNotWhichIsWhich) {
    EXPECT_EQ(prints("PUT a + b * a"), prints("PUT p + q * p"));
    EXPECT_NE(prints("PUT a + b * a"), prints("PUT a + b * b"));
}

TEST(Fingerprints, KeepTheNamesOfALibrary) {
    EXPECT_NE(prints("sort( a )"), prints("print( a )"));
    EXPECT_NE(prints("PUT a . size"), prints("PUT a . front"));
    EXPECT_EQ(prints("a . left = 1 ; PUT a . left"), prints("a . low = 1 ; PUT a . low"));
}

TEST(Fingerprints, IgnoreTheOrderOfFunctions) {
    EXPECT_EQ(prints(invented(1) + invented(2)), prints(invented(2) + invented(1)));
}

TEST(Ranking, OrdersPairsAndListsThoseAtZeroOnlyAmongAll) {
    const Ranking ranking({parse(invented(1) + invented(2)), parse(invented(3)),
                           parse(invented(1) + invented(4)), parse(invented(3))},
                          {});
    const std::vector<Pair> pairs = ranking.top_pairs(5);
    ASSERT_EQ(pairs.size(), 2U);
    EXPECT_EQ(std::pair(pairs[0].first, pairs[0].second), std::pair(1, 3));
    EXPECT_FLOAT_EQ(pairs[0].score, 1);
    EXPECT_NEAR(pairs[1].score, 0.5, 0.02);
    EXPECT_EQ(ranking.top_pairs(1).size(), 1U);
    EXPECT_EQ(ranking.top_pairs(0).size(), 6U);
}

TEST(Ranking, PaddingHidesLittle) {
    const Ranking ranking({parse(invented(1)), parse(invented(1) + invented(2, 36))}, {});
    EXPECT_GT(ranking.top_pairs(1).at(0).score, 0.75);
}

TEST(Ranking, OneSharedLineIsLittleEvidence) {
    const Ranking ranking({parse(invented(1, 1)), parse(invented(1, 1)), parse(invented(2))}, {});
    EXPECT_LT(ranking.top_pairs(1).at(0).score, 0.5);
}

TEST(Ranking, SixMayBeARingButMoreAreTheClass) {
    EXPECT_EQ(Ranking(std::vector(6, parse(invented(1))), {}).top_pairs(99).size(), 15U);
    const Ranking many(std::vector(7, parse(invented(1))), {});
    EXPECT_TRUE(many.top_pairs(99).empty());
    EXPECT_FALSE(many.has_own_code(0));
}

TEST(Ranking, TheClassIsThoseOfOneLanguage) {
    std::vector<Program> programs(7, parse(invented(1)));
    for (int seed = 2; seed < 12; ++seed) programs.push_back(parse(invented(seed)));
    EXPECT_EQ(Ranking(programs, {}).top_pairs(99).size(), 21U);
    for (int i = 0; i < 7; ++i) programs[i].language = 1;
    EXPECT_TRUE(Ranking(programs, {}).top_pairs(99).empty());
}

TEST(Ranking, LeavesOutTeams) {
    EXPECT_TRUE(Ranking(std::vector(2, parse(invented(1), 5)), {}).top_pairs(0).empty());
}

TEST(Passages, FollowMovedCodeAndLeaveOutTheStarter) {
    const std::string given = invented(9, 5);
    const Program first = parse(given + invented(1, 4) + invented(2, 6));
    const Program second = parse(given + invented(2, 6) + invented(1, 4));
    const auto matched =
        matched_statements(first, second, Ranking({first, second}, {parse(given)}));
    ASSERT_EQ(matched.size(), 10U);
    EXPECT_EQ(matched.front(), (MatchedStatement{1, {5, 5}, {11, 11}}));
    EXPECT_EQ(matched.back(), (MatchedStatement{2, {14, 14}, {10, 10}}));
}

TEST(Passages, UseEachStatementOnce) {
    const Program twice = parse(invented(1) + invented(1));
    const Program once = parse(invented(1));
    EXPECT_EQ(matched_statements(twice, once, Ranking({twice, once}, {})).size(), 12U);
}

std::string reply_to(std::vector<std::uint32_t> words) {
    const auto close = [](std::FILE* file) { std::fclose(file); };
    using File = std::unique_ptr<std::FILE, decltype(close)>;
    std::string reply(256, '\0');
    const File in(fmemopen(words.data(), words.size() * sizeof words[0], "r"), close);
    const File out(fmemopen(reply.data(), reply.size(), "w"), close);
    answer_request(in.get(), out.get());
    return reply.substr(0, reply.find('\0'));
}

TEST(Exchange, NamesEmptyProgramsAndRefusesHalfARequest) {
    EXPECT_EQ(reply_to({0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 16, 0}), "0 \n0 1 0.0000\n");
    EXPECT_THROW(reply_to({0, 1, 0, 0, 0, 2, 16, 0}), std::runtime_error);
}

}  // namespace
}  // namespace similarity
