// Whole generators for problems about all the substrings or suffixes of one lowercase text, of SIZE
// letters. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <functional>
#include <string>

#include "periodic_words.hpp"
#include "polynomial_hashes.hpp"
#include "words.hpp"

namespace toolkit {

// abbb...b: its suffix automaton has 2n - 1 states, the most that there can be.
inline std::string most_states_text(Random& random, long long length) {
    return with_mismatch(random, one_letter_word(random, length), 0);
}

// Random letters, where the last third repeats the first: one long repeat, at the two ends.
inline std::string echoed_text(Random& random, long long length) {
    const std::string start = random_word(random, length - length / 3);
    return start + start.substr(0, length / 3);
}

// Prints a whole input that is made from this text.
using SubstringTextWriter = std::function<void(Random&, const std::string& text)>;

inline void print_text_alone(Random&, const std::string& text) { print_line(text); }

// Like generate, with a shape for each kind of text and then any more Shapes.
template <class... Shapes>
int generate_substring_texts(int argc, char** argv, const SubstringTextWriter& write,
                             const Shapes&... more) {
    const auto from = [&](std::string (*make)(Random&, long long)) {
        return
            [&write, make](Random& random, long long size) { write(random, make(random, size)); };
    };
    return generate(argc, argv,
                    {{"random", from(random_word)},
                     {"binary", from(binary_word)},
                     {"one-letter", from(one_letter_word)},
                     {"periodic", from(flawed_periodic_word)},
                     {"fibonacci", from(fibonacci_word)},
                     {"first-differs", from(most_states_text)},
                     {"last-differs", from(last_differs_word)},
                     {"echo", from(echoed_text)},
                     {"thue-morse", from(thue_morse_word)},
                     {"colliding", from(colliding_copies_word)},
                     more...});
}

// A text and a random rank from 1 to count(text). The shape "last" asks for the highest rank, and
// "late-turn" for a substring of aaa...ab that leaves the run of a's halfway.
inline int generate_substring_ranks(int argc, char** argv, long long (*count)(const std::string&)) {
    const auto print = [](const std::string& text, long long rank) {
        print_line(text);
        print_line(rank);
    };
    const auto anywhere = [&](Random& random, const std::string& text) {
        print(text, random.integer(1, count(text)));
    };
    const auto last = [&](Random& random, long long size) {
        const std::string text = random_word(random, size);
        print(text, count(text));
    };
    const auto late_turn = [&](Random&, long long size) {
        const std::string text = std::string(size - 1, 'a') + 'b';
        print(text, count(text) - size / 2);
    };
    return generate_substring_texts(argc, argv, anywhere, Shape{"last", last},
                                    Shape{"late-turn", late_turn});
}

// A line with a text of up to 100,000 letters.
inline std::string read_substring_text(Reader& in) {
    return read_lowercase_line(in, "the string", 100'000);
}

}  // namespace toolkit
