// Generator: SIZE is the number of letters.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

std::string few_letters(Random& random, long long size) {
    return random.word(size, some_letters(random, 3));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(random_word)},
                     {"few-letters", line_of(few_letters)},
                     {"distinct", line_of(some_letters)}});
}
