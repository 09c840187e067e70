// Generator: SIZE is the length of the text.
#include "toolkit.hpp"
#include "false_matches.hpp"
#include "nested_words.hpp"
#include "periodic_words.hpp"
#include "words.hpp"

using namespace toolkit;

using WordMaker = std::string (*)(Random&, long long);

void print_case(const std::string& text, const std::string& pattern) {
    print_line(text);
    print_line(pattern);
}

// The pattern is a piece of the text, of at most about its square root in length.
auto short_piece(WordMaker make) {
    return [make](Random& random, long long size) {
        const std::string text = make(random, size);
        const long long length = random.integer(1, std::llround(std::sqrt(size)));
        print_case(text, text.substr(random.integer(0, size - length), length));
    };
}

// The pattern is the last `percent` of the text.
auto long_piece(WordMaker make, long long percent) {
    return [=](Random& random, long long size) {
        const std::string text = make(random, size);
        print_case(text, text.substr(size * (100 - percent) / 100));
    };
}

// The pattern may be longer than the text.
void unrelated(Random& random, long long size) {
    const std::string text = random.word(size, "az");
    print_case(text, random.word(random.any_magnitude(1, std::min(2 * size, 1'000'000LL)), "az"));
}

// A text of one letter, which fits the pattern everywhere but in its middle.
void near_miss(Random& random, long long size) {
    const std::string text = one_letter_word(random, size);
    print_case(text, with_mismatch(random, text.substr(size / 2), size / 4));
}

void wrapping(Random& random, long long size) {
    const std::string text = thue_morse_word(random, size);
    print_case(text, text.substr(0, 1024));
}

// The pattern, and then copies that each differ from it where one of the usual hashes cannot tell.
void colliding(Random& random, long long size) {
    const auto pairs =
        usual_collisions(random, std::llround(std::sqrt(size / kBirthdayLength)) - 1);
    std::string pattern;
    for (const WordPair& pair : pairs) pattern += pair.first;
    pattern += 'z';
    std::string text = pattern;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        text += std::string(pattern).replace(i * kBirthdayLength, kBirthdayLength, pairs[i].second);
    }
    text.resize(size, 'a');
    print_case(text, pattern);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"binary", short_piece(binary_word)},
                     {"nested", short_piece(nested_borders_word)},
                     {"fibonacci", short_piece(fibonacci_word)},
                     {"equal", long_piece(one_letter_word, 50)},
                     {"broken-period", long_piece(broken_period_word, 50)},
                     {"whole", long_piece(random_word, 100)},
                     {"unrelated", unrelated},
                     {"near-miss", near_miss},
                     {"wrapping", wrapping},
                     {"colliding", colliding}});
}
