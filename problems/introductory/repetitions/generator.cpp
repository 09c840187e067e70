// Generator: SIZE is the length of the string.
#include "toolkit.hpp"

using namespace toolkit;

constexpr std::string_view kBases = "ACGT";

void any_letters(Random& random, long long size) { print_line(random.word(size, kBases)); }

void one_letter(Random& random, long long size) {
    print_line(std::string(size, random.pick(kBases)));
}

// Runs of very different lengths, with each letter in several of them.
void runs(Random& random, long long size) {
    std::string dna;
    while (std::ssize(dna) < size) {
        const long long length = random.any_magnitude(1, size / 8 + 1);
        dna.append(length, random.pick(kBases));
    }
    print_line(dna.substr(0, size));
}

// The second half is one run, so no other is as long.
std::string ending_in_run(Random& random, long long size) {
    return random.word((size - 1) / 2, "ACG") + std::string(size / 2 + 1, 'T');
}

void long_last(Random& random, long long size) { print_line(ending_in_run(random, size)); }

void long_first(Random& random, long long size) {
    const std::string dna = ending_in_run(random, size);
    print_line(std::string(dna.rbegin(), dna.rend()));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_letters},
                     {"equal", one_letter},
                     {"runs", runs},
                     {"long-first", long_first},
                     {"long-last", long_last}});
}
