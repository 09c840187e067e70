// Generator: SIZE bounds n.
#include "toolkit.hpp"

using namespace toolkit;

void any_number(Random& random, long long size) { print_line(random.integer(size / 2 + 1, size)); }

// Zeros and ones: little choice at first, and a borrow through many digits.
void low_digits(Random& random, long long size) {
    const std::string rest =
        random.word(std::ssize(std::to_string(std::max(1LL, size / 2))) - 1, "01");
    print_line("1" + rest);
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_number}, {"low-digits", low_digits}});
}
