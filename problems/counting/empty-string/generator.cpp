// Generator: SIZE is n. A word that is built from pairs rounds it up to an even number.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

// Undoes random steps, so that the answer is not 0 for want of a way.
template <int letters>
std::string from_pairs(Random& random, long long length) {
    const std::string alphabet = some_letters(random, letters);
    std::string word;
    while (std::ssize(word) < length) {
        const long long place = random.integer(0, std::ssize(word));
        word.insert(place, 2, random.pick(alphabet));
    }
    return word;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(binary_word)},
                     {"nested", line_of(from_pairs<5>)},
                     {"one-letter", line_of(one_letter_word)},
                     {"two-letters", line_of(from_pairs<2>)}});
}
