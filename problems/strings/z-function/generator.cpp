// Generator: SIZE is the length. Random letters hardly ever match, so every shape repeats itself.
#include "toolkit.hpp"
#include "periodic_words.hpp"
#include "polynomial_hashes.hpp"
#include "words.hpp"

using namespace toolkit;

// Grows by copies of its own prefixes, so matches nest, overlap and end at the window's edge.
std::string glued_prefixes(Random& random, long long length) {
    std::string word = random_word(random, 1);
    while (std::ssize(word) < length) {
        if (random.one_in(2)) word += random.pick(kLowercase);
        word += word.substr(0, random.any_magnitude(1, std::ssize(word)));
    }
    return word.substr(0, length);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"binary", line_of(binary_word)},
                     {"one-letter", line_of(one_letter_word)},
                     {"periodic", line_of(flawed_periodic_word)},
                     {"fibonacci", line_of(fibonacci_word)},
                     {"thue-morse", line_of(thue_morse_word)},
                     {"prefixes", line_of(glued_prefixes)},
                     {"broken-period", line_of(broken_period_word)},
                     {"colliding", line_of(colliding_copies_word)}});
}
