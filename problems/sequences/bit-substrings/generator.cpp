// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

// One bit throughout, but for three places.
void mostly(Random& random, long long n, char usual, char rare) {
    std::string bits(n, usual);
    for (const long long place : random.integers(3, 0, n - 1)) bits[place] = rare;
    print_line(bits);
}

// Two long runs of zeros with many ones between: huge counts next to small ones.
void long_gaps(Random& random, long long n) {
    const std::string gap(n / 3, '0');
    print_line(gap + random.word(n - n / 3 * 2, "0111") + gap);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", [](Random& random, long long n) { print_line(random.word(n, "01")); }},
         {"few-ones", [](Random& random, long long n) { mostly(random, n, '0', '1'); }},
         {"few-zeros", [](Random& random, long long n) { mostly(random, n, '1', '0'); }},
         {"zeros", [](Random&, long long n) { print_line(std::string(n, '0')); }},
         {"long-gaps", long_gaps}});
}
