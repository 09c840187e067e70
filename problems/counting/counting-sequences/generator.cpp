// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

void any_k(Random& random, long long n) { print_line(n, random.integer(1, n)); }

void nearly_all(Random& random, long long n) {
    print_line(n, random.integer(std::max(n - 9, 1LL), n));
}

void few(Random& random, long long n) { print_line(n, random.integer(1, std::min(n, 10LL))); }

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_k}, {"nearly-all", nearly_all}, {"few", few}});
}
