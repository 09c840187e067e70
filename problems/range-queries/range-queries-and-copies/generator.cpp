// Generator: SIZE bounds n and q.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

// Which arrays the operations work on.
enum class Arrays { any, latest, first_with_rare_copies };

void write_case(Random& random, long long size, Arrays which, SequenceMaker make,
                RangePicker pick) {
    const long long n = count_near(random, size);
    const long long q = count_near(random, size);
    print_line(n, q);
    print_line(make(random, n, 1, 1'000'000'000));
    long long arrays = 1;
    for (const long long x : make(random, q - 1, 1, 1'000'000'000)) {
        long long type = random.integer(1, 3);
        long long k = which == Arrays::latest ? arrays : random.integer(1, arrays);
        if (which == Arrays::first_with_rare_copies && !random.one_in(30)) type = k = 1;
        const auto [begin, end] = pick(random, n);
        if (type == 1) print_line(1, k, random.integer(1, n), x);
        if (type == 2) print_line(2, k, begin + 1, end);
        if (type == 3) print_line(3, k);
        arrays += type == 3;
    }
    print_line(2, random.integer(1, arrays), 1, n);
}

int main(int argc, char** argv) {
    const auto with = [](Arrays which, SequenceMaker make, RangePicker pick) {
        return [=](Random& random, long long size) { write_case(random, size, which, make, pick); };
    };
    return generate(
        argc, argv,
        {{"random", with(Arrays::any, random_values, mixed_range)},
         {"high", with(Arrays::any, high_values, mixed_range)},
         {"latest", with(Arrays::latest, random_values, mixed_range)},
         {"chain", with(Arrays::latest, random_values, long_range)},
         {"assignments", with(Arrays::first_with_rare_copies, random_values, mixed_range)}});
}
