// Generator: SIZE is the length of the longer word.
#include "toolkit.hpp"
#include "grids.hpp"
#include "words.hpp"

using namespace toolkit;

void print_case(Random& random, std::string a, std::string b) {
    if (random.one_in(2)) a.swap(b);
    print_line(a);
    print_line(b);
}

Shape unrelated(std::string_view name, std::string_view one, std::string_view other) {
    return {name, [=](Random& random, long long size) {
                const std::string a = random.word(size, one);
                const long long length = size > 100 ? size : random.integer(1, size);
                print_case(random, a, random.word(length, other));
            }};
}

// A tenth of the letters are taken out, and as many others put in elsewhere.
void edited(Random& random, long long size) {
    const std::string a = random.word(size, "ACGT");
    std::string b = a;
    for (long long i = 0; i <= size / 10; ++i) {
        b.erase(random.integer(0, size - 1), 1);
        const char letter = random.pick(kUppercase);
        b.insert(random.integer(0, size - 1), 1, letter);
    }
    print_case(random, a, b);
}

// The best alignment lies far from the table's diagonal.
void rotated(Random& random, long long size) {
    const std::string a = random.word(size, kUppercase);
    print_case(random, a, a.substr(size / 3) + a.substr(0, size / 3));
}

// A repetitive word, which offers a few letters many places to match.
void lopsided(Random& random, long long size) {
    std::string a = fibonacci_word(random, size);
    for (char& letter : a) letter += 'A' - 'a';
    print_case(random, a, random.word(1 + size / 20, a.substr(0, 2) + "Z"));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {unrelated("random", kUppercase, kUppercase),
                     unrelated("two-letters", "AB", "AB"),
                     unrelated("disjoint", "A", "Z"),
                     {"edited", edited},
                     {"rotated", rotated},
                     {"lopsided", lopsided}});
}
