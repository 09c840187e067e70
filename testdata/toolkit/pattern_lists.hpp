// For problems whose input is a text, a count and that many patterns, all lowercase. Include it
// after "toolkit.hpp". SIZE is the text's length, and the patterns total at most 5 * SIZE letters.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "periodic_words.hpp"
#include "polynomial_hashes.hpp"
#include "substring_texts.hpp"
#include "words.hpp"

namespace toolkit {

struct PatternList {
    std::string text;
    std::vector<std::string> patterns = {};
};

// Adds patterns from `next` until the total is 5 times the text's length. The last may be cut.
inline PatternList filled_pattern_list(PatternList list, const std::function<std::string()>& next) {
    std::size_t room = 5 * list.text.size();
    for (const std::string& pattern : list.patterns) room -= pattern.size();
    for (; room > 0; room -= list.patterns.back().size()) {
        list.patterns.push_back(next().substr(0, room));
    }
    return list;
}

// Pieces of the text, of all lengths. Half have a letter changed, which is often the last.
template <std::string (*make)(Random&, long long)>
PatternList piece_patterns(Random& random, long long size) {
    const std::string text = make(random, size);
    return filled_pattern_list({text}, [&] {
        const long long length = random.any_magnitude(1, size);
        std::string piece = text.substr(random.integer(0, size - length), length);
        if (random.one_in(2)) return piece;
        const long long place = random.one_in(2) ? length - 1 : random.integer(0, length - 1);
        piece[place] = random.pick(text);
        return piece;
    });
}

// As many patterns as there can be.
inline PatternList single_letter_patterns(Random& random, long long size) {
    const std::string letters = some_letters(random, 13);
    return filled_pattern_list({random.word(size, letters)},
                               [&] { return random_word(random, 1); });
}

// Words such as aac against aaa...ab: a search for one pattern stops at every place, and fails.
inline PatternList nearly_matching_patterns(Random& random, long long size) {
    const std::string text = last_differs_word(random, size);
    return filled_pattern_list({text}, [&] {
        const std::string run(random.integer(1, 3), text[0]);
        return run + random_word(random, 1);
    });
}

// a, aa, aaa, ... and then many more of a, against aaa...a: too many matches to visit.
inline PatternList nested_patterns(Random& random, long long size) {
    const std::string text = one_letter_word(random, size);
    long long length = 0;
    return filled_pattern_list({text}, [&] {
        ++length;
        return std::string(length * length <= 5 * size ? length : 1, text[0]);
    });
}

// Against aaa...ab: the text, a longer word, and its halves. They match far from every start.
inline PatternList long_patterns(Random& random, long long size) {
    const std::string text = last_differs_word(random, size);
    return filled_pattern_list(
        {text, {text, text + text[0], text.substr(size / 2), text.substr(0, (size + 1) / 2)}},
        [&] { return random_word(random, size); });
}

// One pattern that starts with the whole text: the deepest trie.
inline PatternList one_huge_pattern(Random& random, long long size) {
    const std::string text = random_word(random, size);
    return {text, {text + random_word(random, 4 * size)}};
}

// At SIZE 100,000, some of these absent words share a 30-bit hash with a piece of the text.
inline PatternList birthday_patterns(Random& random, long long size) {
    return filled_pattern_list({random_word(random, size)}, [&] { return random_word(random, 7); });
}

// From SIZE 1024 on, the second pattern is absent but has the text's hash modulo 2^64.
inline PatternList thue_morse_patterns(Random& random, long long size) {
    const auto [text, twin] = thue_morse_pair(random, size);
    return {text, {text, twin}};
}

inline int generate_pattern_lists(int argc, char** argv) {
    const auto printed = [](PatternList (*make)(Random&, long long)) {
        return [make](Random& random, long long size) {
            const PatternList list = make(random, size);
            print_line(list.text);
            print_line(list.patterns.size());
            for (const std::string& pattern : list.patterns) print_line(pattern);
        };
    };
    return generate(argc, argv,
                    {{"random", printed(piece_patterns<random_word>)},
                     {"binary", printed(piece_patterns<binary_word>)},
                     {"periodic", printed(piece_patterns<flawed_periodic_word>)},
                     {"fibonacci", printed(piece_patterns<fibonacci_word>)},
                     {"most-states", printed(piece_patterns<most_states_text>)},
                     {"letters", printed(single_letter_patterns)},
                     {"almost", printed(nearly_matching_patterns)},
                     {"nested", printed(nested_patterns)},
                     {"long", printed(long_patterns)},
                     {"huge", printed(one_huge_pattern)},
                     {"birthday", printed(birthday_patterns)},
                     {"thue-morse", printed(thue_morse_patterns)}});
}

// A text of up to 100,000 letters, and patterns of up to 500,000 in all.
inline void read_pattern_list(Reader& in) {
    read_lowercase_line(in, "the text", 100'000);
    const auto [k] = read_line(in, {{"k", 1, 500'000}});
    std::size_t total = 0;
    for (long long i = 0; i < k; ++i) {
        total += read_lowercase_line(in, "a pattern", 500'000).size();
        in.require(total <= 500'000, "the patterns have more than 500000 letters in all");
    }
}

}  // namespace toolkit
