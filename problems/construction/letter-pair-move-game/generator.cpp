// Generator: SIZE is n. A shape orders the letters, and the gap goes anywhere among them.
#include "toolkit.hpp"

using namespace toolkit;

void print_case(Random& random, std::string letters) {
    letters.insert(random.integer(0, std::ssize(letters)), "..");
    print_line(letters.size() / 2);
    print_line(letters);
}

std::string two_runs(long long n, char first, char second) {
    return std::string(n - 1, first) + std::string(n - 1, second);
}

void any_order(Random& random, long long n) {
    std::string letters = two_runs(n, 'A', 'B');
    random.shuffle(letters);
    print_case(random, letters);
}

void backwards(Random& random, long long n) { print_case(random, two_runs(n, 'B', 'A')); }

void alternating(Random& random, long long n) {
    const char* pair = random.one_in(2) ? "AB" : "BA";
    std::string letters;
    for (long long i = 1; i < n; ++i) letters += pair;
    print_case(random, letters);
}

// In order, but for one A at the very end.
void last_box(Random& random, long long n) {
    const std::string letters = two_runs(n, 'A', 'B');
    print_case(random, n == 1 ? letters : letters.substr(1) + 'A');
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_order},
                     {"backwards", backwards},
                     {"alternating", alternating},
                     {"last-box", last_box}});
}
