// Generator: SIZE is n.
#include "toolkit.hpp"
#include "nested_words.hpp"
#include "periodic_words.hpp"
#include "words.hpp"

using namespace toolkit;

// A short word may exceed a small n. A long one has n / 2 letters, or the limit.
auto required(std::string (*make)(Random&, long long), bool is_long) {
    return [=](Random& random, long long size) {
        const long long length = is_long ? std::clamp(size / 2, 1LL, 100LL) : random.integer(1, 6);
        std::string word = make(random, length);
        for (char& letter : word) letter += 'A' - 'a';
        print_line(size);
        print_line(word);
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"short", required(binary_word, false)},
                     {"random", required(random_word, true)},
                     {"equal", required(one_letter_word, true)},
                     {"last-differs", required(last_differs_word, true)},
                     {"fibonacci", required(fibonacci_word, true)},
                     {"nested", required(nested_borders_word, true)}});
}
