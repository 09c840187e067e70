// Rules for the tests of the structures that combine ranges.
#pragma once

#include <string>
#include <vector>

#include "support.hpp"

namespace support {

// Shows exactly which elements were combined, and in which order.
struct Concatenation {
    using Value = std::string;
    static Value identity() { return ""; }
    static Value combine(const Value& left, const Value& right) { return left + right; }
};

// Its identity is not Value{}.
struct Product {
    using Value = long long;
    static Value identity() { return 1; }
    static Value combine(Value left, Value right) { return left * right; }
};

inline std::string random_letter(Random& random) {
    return random.word(1, "abcdefghijklmnopqrstuvwxyz");
}

inline std::vector<std::string> letters_of(const std::string& text) {
    std::vector<std::string> letters;
    for (const char letter : text) letters.emplace_back(1, letter);
    return letters;
}

inline std::string random_text(Random& random, int length) {
    return random.word(length, "abcdefghijklmnopqrstuvwxyz");
}

// Searches both ways for a range of the text. The predicates accept only true parts of it.
template <class Tree>
void expect_searches_find(const Tree& tree, const std::string& text, int begin, int end) {
    const std::string range = text.substr(begin, end - begin);
    const auto starts = [&](const std::string& part) { return range.rfind(part, 0) == 0; };
    const auto ends = [&](const std::string& part) {
        return part.size() <= range.size() && range.substr(range.size() - part.size()) == part;
    };
    EXPECT_EQ(tree.max_right(begin, starts), end) << text << " from " << begin;
    EXPECT_EQ(tree.min_left(end, ends), begin) << text << " from " << end;
}

}  // namespace support
