// Generator: SIZE is n. The shapes run from equal counts to counts of every magnitude.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(random_word)},
                     {"binary", line_of(binary_word)},
                     {"one-letter", line_of(one_letter_word)},
                     {"ruler", line_of(ruler_word)}});
}
