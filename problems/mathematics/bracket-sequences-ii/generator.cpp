// Generator: SIZE is n. Every shape but random and any rounds it up to an even number.
#include "toolkit.hpp"

using namespace toolkit;

// A balanced string: of the rotations of n / 2 opening and n / 2 closing brackets, one that starts
// at the lowest point.
std::string balanced(Random& random, long long size) {
    const long long pairs = (size + 1) / 2;
    std::string text = std::string(pairs, '(') + std::string(pairs, ')');
    random.shuffle(text);
    long long height = 0, lowest = 0, start = 0;
    for (long long i = 0; i < 2 * pairs; ++i) {
        height += text[i] == '(' ? 1 : -1;
        if (height >= lowest) continue;
        lowest = height;
        start = i + 1;
    }
    return text.substr(start) + text.substr(0, start);
}

void print_case(long long n, const std::string& text, long long k) {
    print_line(n);
    print_line(text.substr(0, k));
}

// A prefix that never goes below zero, with n of either parity.
void either_parity(Random& random, long long size) {
    const std::string text = balanced(random, size);
    print_case(size, text, random.integer(1, size));
}

void extendable(Random& random, long long size) { either_parity(random, size + size % 2); }

void short_prefix(Random& random, long long size) {
    const std::string text = balanced(random, size);
    print_case(std::ssize(text), text, random.integer(1, std::min(size, 20LL)));
}

void complete(Random& random, long long size) {
    const std::string text = balanced(random, size);
    print_case(std::ssize(text), text, std::ssize(text));
}

// Goes below zero just once, and recovers with its last character.
void dip(Random& random, long long size) {
    const long long n = size + size % 2;
    const std::string text = balanced(random, 2 * random.integer(0, n / 2 - 1)) + ")(";
    print_case(n, text, std::ssize(text));
}

// Any brackets, most of them opening.
void any_brackets(Random& random, long long size) {
    const std::string text = random.word(size, "((()");
    print_case(size, text, random.integer(1, size));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", either_parity},
                     {"extendable", extendable},
                     {"short", short_prefix},
                     {"complete", complete},
                     {"dip", dip},
                     {"any", any_brackets}});
}
