// Checker: accepts any split of 1 to n into two sets with equal sums.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

Integers read_set(Reader& from, long long n) {
    const long long size = from.integer("the size of a set", 0, n);
    return from.integers("a number", size, 1, n);
}

long long sum_of(const Integers& set) { return std::accumulate(set.begin(), set.end(), 0LL); }

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        check_witness(answer, output, "NO", [&](Reader& from) {
            from.require(from.take("YES"), "expected YES or NO");
            const Integers first = read_set(from, n);
            const Integers second = read_set(from, n);
            Integers both = first;
            both.insert(both.end(), second.begin(), second.end());
            require_distinct(from, both, "the number");
            from.require(std::ssize(both) == n, "some number is in neither set");
            from.require(sum_of(first) == sum_of(second),
                         "the sums are " + std::to_string(sum_of(first)) + " and " +
                             std::to_string(sum_of(second)));
        });
    });
}
