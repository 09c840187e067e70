// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

void few_enough(Random& random, long long n) { print_line(n, random.integer(1, 2 * n - 1)); }

// As many bishops as fit.
void fullest(Random&, long long n) { print_line(n, std::max(2 * n - 2, 1LL)); }

void crowded(Random& random, long long n) { print_line(n, random.integer(2 * n - 1, n * n)); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", few_enough}, {"fullest", fullest}, {"crowded", crowded}});
}
