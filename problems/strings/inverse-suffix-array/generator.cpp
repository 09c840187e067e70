// Generator: SIZE is n. Most shapes print the suffix array of a lowercase text.
#include "toolkit.hpp"
#include "substring_texts.hpp"
#include "suffix_array.hpp"

using namespace toolkit;

void print_places(const Integers& places) {
    print_line(places.size());
    print_line(places);
}

void print_suffix_array(Random&, const std::string& text) {
    Integers places;
    for (const int start : rt::suffix_array(text)) places.push_back(start + 1);
    print_places(places);
}

void permutation(Random& random, long long size) { print_places(random.permutation(size, 1)); }

// n - 1, n - 3, ..., n - 2, n: the ranks of the tails only drop, so it needs n different letters.
void zigzag(Random&, long long size) {
    Integers places(size);
    for (long long i = 0; i < size; ++i) places[i % 2 == 0 ? size - 1 - i / 2 : i / 2] = size - i;
    print_places(places);
}

// A long random text of 27 different characters needs them all.
void extra_letter(Random& random, long long size) {
    print_suffix_array(random, random.word(size, std::string(kLowercase) + '{'));
}

int main(int argc, char** argv) {
    return generate_substring_texts(argc, argv, print_suffix_array,
                                    Shape{"permutation", permutation}, Shape{"zigzag", zigzag},
                                    Shape{"extra-letter", extra_letter});
}
