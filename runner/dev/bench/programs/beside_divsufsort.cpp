// Suffix arrays beside libdivsufsort. Empty without it, so that it can be linted anywhere.
#if __has_include(<divsufsort.h>)
#include <divsufsort.h>

#include <random>
#include <string>
#include <utility>
#include <vector>

#include "race.hpp"
#include "suffix_array.hpp"

void sort_suffixes(const bench::Race& race, const char* work, const std::string& text) {
    const auto theirs = [&] {
        std::vector<int> order(text.size());
        divsufsort(reinterpret_cast<const sauchar_t*>(text.data()), order.data(),
                   static_cast<int>(text.size()));
        return bench::checksum(order);
    };
    race.run(work, [&] { return bench::checksum(rt::suffix_array(text)); }, theirs);
}

int main(int argc, char** argv) {
    constexpr int kLength = 1'000'000;
    const bench::Race race(argc, argv);
    std::mt19937 random(1);
    std::string letters(kLength, ' ');
    for (char& letter : letters) letter = static_cast<char>('a' + random() % 26);
    sort_suffixes(race, "suffix array, 10^6 random letters", letters);

    std::string fibonacci = "ab";
    for (std::string before = "a"; fibonacci.size() < kLength;) {
        before = std::exchange(fibonacci, fibonacci + before);
    }
    sort_suffixes(race, "suffix array, 10^6 letters of a Fibonacci word",
                  fibonacci.substr(0, kLength));
}
#endif
