// Generator: SIZE, or 2 if that is more, is n.
#include "toolkit.hpp"

using namespace toolkit;

void print_words(const Integers& words, long long k) {
    print_line(words.size(), k);
    for (const long long word : words) {
        std::string bits;
        for (long long p = 0; p < k; ++p) bits += word >> p & 1 ? '1' : '0';
        print_line(bits);
    }
}

auto uniform(long long shortest, long long longest) {
    return [=](Random& random, long long size) {
        const long long k = random.integer(shortest, longest);
        print_words(random.integers(std::max(2LL, size), 0, (1LL << k) - 1), k);
    };
}

// Different multiples, over the field of two elements, of the polynomial that generates the BCH
// code of length 31 and distance 7. All are shifted by one random word.
Integers codewords(Random& random, long long size) {
    constexpr long long kPolynomial = 0b1000'1111'1010'1111;
    const long long shift = random.integer(0, (1 << 30) - 1);
    Integers words;
    for (const long long factor : random.distinct(std::max(2LL, size), 0, (1 << 15) - 1)) {
        words.push_back(shift);
        for (int p = 0; p < 15; ++p) words.back() ^= (factor >> p & 1) * (kPolynomial << p);
    }
    return words;
}

// The last word is 2 or 3 away from an early one, and at least 4 from all others. The two differ in
// the first and the last position, so they are far apart in sorted order.
void planted(Random& random, long long size) {
    Integers words = codewords(random, size);
    const long long partner = words[random.integer(0, size / 4)];
    words.back() = partner ^ (1 | 1 << 29 | 1 << random.integer(0, 29));
    print_words(words, 30);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", uniform(30, 30)},
         {"short", uniform(1, 12)},
         {"code", [](Random& random, long long size) { print_words(codewords(random, size), 30); }},
         {"planted", planted}});
}
