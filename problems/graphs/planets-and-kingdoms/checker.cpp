// Checker: accepts the expected kingdoms under any numbering.
#include "toolkit.hpp"

using namespace toolkit;

// For each planet, the first planet of its kingdom, which does not depend on the numbering.
Integers read_capitals(Reader& from, long long n) {
    const long long k = from.integer("k", 1, n);
    Integers capital_of(k), capitals;
    for (long long planet = 1; planet <= n; ++planet) {
        long long& capital = capital_of[from.integer("a kingdom", 1, k) - 1];
        if (capital == 0) capital = planet;
        capitals.push_back(capital);
    }
    from.require(std::ranges::count(capital_of, 0) == 0, "one of the k kingdoms has no planet");
    return capitals;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers expected = read_capitals(answer, n);
        const Integers found = read_capitals(output, n);
        for (long long i = 0; i < n; ++i) {
            if (found[i] == expected[i]) continue;
            const bool split = expected[i] < found[i];
            output.fail("planets " + std::to_string(std::min(found[i], expected[i])) + " and " +
                        std::to_string(i + 1) + " belong to " +
                        (split ? "the same kingdom" : "different kingdoms"));
        }
    });
}
