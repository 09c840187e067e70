// Generator: SIZE bounds n and m. Above 100 it is both.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

void print_case(const std::string& bits, const Integers& changes) {
    print_line(bits);
    print_line(changes.size());
    print_line(changes);
}

void uniform(Random& random, long long size) {
    const std::string bits = random.word(count_for(random, size), "01");
    print_case(bits, random.integers(count_for(random, size), 1, std::ssize(bits)));
}

// One run that is broken in a few places and mended again: long runs split and join all the time.
void undo(Random& random, long long size) {
    const long long n = count_for(random, size);
    Integers changes;
    while (std::ssize(changes) < size) {
        Integers places = random.integers(random.integer(1, 4), 1, n);
        changes.insert(changes.end(), places.begin(), places.end());
        random.shuffle(places);
        changes.insert(changes.end(), places.begin(), places.end());
    }
    changes.resize(size);
    print_case(random.word(1, "01") + std::string(n - 1, '1'), changes);
}

// 0101... becomes all ones and then gains zeros again, in random order.
void sweep(Random& random, long long size) {
    std::string bits;
    for (long long i = 0; i < size; ++i) bits += "01"[i % 2];
    Integers changes = random.permutation((size + 1) / 2);
    for (long long& place : changes) place = 2 * place + 1;
    while (std::ssize(changes) < size) changes.push_back(random.integer(1, size));
    print_case(bits, changes);
}

void long_runs(Random& random, long long size) {
    std::string bits;
    char bit = '0';
    for (const long long length : random.partition(size, size / 20 + 1))
        bits.append(length, bit ^= 1);
    print_case(bits, random.integers(count_for(random, size), 1, size));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", uniform}, {"undo", undo}, {"sweep", sweep}, {"long-runs", long_runs}});
}
